@echo off
rem Plays the project in this folder.
setlocal DisableDelayedExpansion
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "JAVA=%~dp0runtime\bin\java.exe"
set "JAVAFX="
if exist "%~dp0javafx" set JAVAFX=--module-path "%~dp0javafx" --add-modules javafx.controls
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED,javafx.graphics ^
  --sun-misc-unsafe-memory-access=allow %JAVAFX% -cp "%~dp0lib\*" dev.ballast.cli.Main play --trust "%~dp0project" %*
exit /b %ERRORLEVEL%
