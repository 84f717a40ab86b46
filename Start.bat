@echo off
rem Double-click to start on Windows. Any Python will do here, as start.py looks for the right one.
rem Paths are quoted and kept out of bracketed blocks, so that spaces and brackets in them do no harm.
setlocal DisableDelayedExpansion
title I Miss You
set "NO_PYTHON=86"
set "OFFERED="
set "STATUS=1"
if exist "%~dp0start.py" goto find
echo Unpack the whole download first: right-click the ZIP file, choose Extract All, and start from the new folder.
goto failed

:find
set "WHICH="
set "PYTHON=%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
"%PYTHON%" -c "pass" >nul 2>&1 && goto run
rem Without -3, py.exe follows the first line of start.py, which can lead to the Microsoft Store's placeholder.
set "PYTHON=py.exe"
set "WHICH=-3"
"%PYTHON%" -3 -c "pass" >nul 2>&1 && goto run
set "WHICH="
rem The Microsoft Store's placeholder for python.exe fails this test.
set "PYTHON=python.exe"
"%PYTHON%" -c "pass" >nul 2>&1 && goto run
set "PYTHON=%~dp0.venv\Scripts\python.exe"
"%PYTHON%" -c "pass" >nul 2>&1 && goto run
echo I Miss You needs Python, which is not on this computer.
goto offer

:run
"%PYTHON%" %WHICH% "%~dp0start.py" %*
set "STATUS=%ERRORLEVEL%"
if "%STATUS%"=="0" exit /b 0
if not "%STATUS%"=="%NO_PYTHON%" goto failed

:offer
if defined OFFERED goto by_hand
set "OFFERED=1"
choice /m "Download Python 3.13 from python.org and install it for this user"
if not "%ERRORLEVEL%"=="1" goto by_hand
set "INSTALLER=%TEMP%\python-for-i-miss-you.exe"
curl.exe --fail --location --output "%INSTALLER%" https://www.python.org/ftp/python/3.13.7/python-3.13.7-amd64.exe || goto by_hand
start "" /wait "%INSTALLER%" /passive InstallAllUsers=0 Include_launcher=0 Include_test=0
del "%INSTALLER%"
goto find

:by_hand
echo Install 64-bit Python 3.13 from https://www.python.org/downloads/windows/ and start again.

:failed
pause
exit /b %STATUS%
