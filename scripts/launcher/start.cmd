@echo off
rem Finds a Python that is new enough, and gives the launcher these arguments.
rem It has no labels, which cmd misreads in a file with LF line ends.
setlocal EnableExtensions DisableDelayedExpansion
set "found="
set "old="
rem Each is tried, since "python" may be the Microsoft Store's stub, which only fails.
rem "call" is for a Python that is a batch file, as pyenv's is. It would mangle a percent sign in a full path.
pushd "%~dp0"
for %%P in (py python python3) do (
    if not defined found call %%P __main__.py <nul >nul 2>&1
    if not defined found if errorlevel 0 if not errorlevel 1 set "found=%%P"
    if errorlevel 3 if not errorlevel 4 set "old=%%P"
)
if not defined found if defined old call %old% __main__.py
popd
if not defined found (
    echo Install Python 3.11 or later from https://www.python.org/downloads/ and run this again.
    pause
    exit /b 1
)
%found% "%~dp0__main__.py" %*
set "status=%errorlevel%"
rem The window of a double click closes with us. It stays for a failure, and for the results of checks.
set "stay="
if not "%status%"=="0" set "stay=yes"
if not "%~1"=="open-or-run" if "%~2"=="" set "stay=yes"
if defined stay pause
exit /b %status%
