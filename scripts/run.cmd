@echo off
rem Serves Hexcast, or opens the browser if it is running already. Arguments go to "hexcast serve".
rem A double click inside a ZIP extracts this file alone.
if not exist "%~dp0launcher\start.cmd" (
    echo Extract the ZIP first: right-click it and choose Extract All. Then run this from the new folder.
    pause
    exit /b 1
)
"%~dp0launcher\start.cmd" open-or-run %*
