@echo off
rem Runs sharkyut on its own runtime if it has one, or else on the Java in JAVA_HOME or on PATH, with the options in JAVA_OPTS.
setlocal DisableDelayedExpansion
rem A bare "java" would be looked for in the current folder first.
for %%j in (java.exe) do set "SHARKYUT_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "SHARKYUT_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%~dp0..\runtime" set "SHARKYUT_JAVA=%~dp0..\runtime\bin\java.exe"
set "SHARKYUT_JAR=%~dp0..\lib\sharkyut.jar"

if not defined SHARKYUT_JAVA goto failed

rem A JVM that cannot start exits 1, which here means a failed case. So rehearse.
"%SHARKYUT_JAVA%" %JAVA_OPTS% --dry-run -cp "%SHARKYUT_JAR%" sharkyut.cli.Main <nul 1>&2
if not "%errorlevel%"=="0" goto failed

"%SHARKYUT_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr %JAVA_OPTS% "-Dsharkyut.launcher=%~f0" -cp "%SHARKYUT_JAR%" sharkyut.cli.Main %*
exit /b %errorlevel%

:failed
echo sharkyut: Java did not start. Install Java 17 or newer, and check JAVA_HOME and JAVA_OPTS. 1>&2
exit /b 3
