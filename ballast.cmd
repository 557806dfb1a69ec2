@echo off
rem Runs Ballast from this checkout, building it first if the sources have changed. Try: ballast --help
setlocal DisableDelayedExpansion
set "ROOT=%~dp0"
set "APP=%ROOT%editor-app\target\launcher\app"
set "JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"

"%JAVA%" --version >nul 2>&1 || (
  echo ballast: please install a JDK, version 17 or later, and run this again. 1>&2
  exit /b 2
)
powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%ROOT%config\build-if-changed.ps1" <nul 1>&2 || exit /b 2

set "LOGS=%LOCALAPPDATA%\Ballast\logs"
rem Newer JDKs warn about native code unless told, and JDK 17 does not know all of the flags that tell them.
"%JAVA%" -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED,javafx.graphics ^
  --sun-misc-unsafe-memory-access=allow "-Dballast.samples=%ROOT%scenes" ^
  "-XX:ErrorFile=%LOGS%\crash-%%p.log" "-XX:ReplayDataFile=%LOGS%\crash-%%p-compiler.log" ^
  --module-path "%APP%\javafx" --add-modules javafx.controls -cp "%APP%\lib\*" dev.ballast.cli.Main %*
exit /b %ERRORLEVEL%
