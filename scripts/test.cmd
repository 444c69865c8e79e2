@echo off
rem Runs the tests on every core. Arguments go to pytest.
rem A double click inside a ZIP extracts this file alone.
if not exist "%~dp0launcher\start.cmd" (
    echo Extract the ZIP first: right-click it and choose Extract All. Then run this from the new folder.
    pause
    exit /b 1
)
"%~dp0launcher\start.cmd" test %*
