@echo off
rem Double-click to play on Windows. Arguments are passed on.
setlocal

rem Run each one to find out: Windows has a python.exe that only points to the Store.
set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 10))" >nul 2>nul
if %errorlevel% equ 0 goto play
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 10))" >nul 2>nul
if %errorlevel% equ 0 goto play
echo Trek ^& Trench needs Python 3.10 or later. Install it from python.org, then try again.
goto failed

:play
%python% "%~dp0play.py" %*
if %errorlevel% equ 0 exit /b 0

:failed
rem Keep the window open, so that the message can be read.
pause
exit /b 1
