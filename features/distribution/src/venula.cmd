@echo off
rem Runs Venula on the Java in JAVA_HOME or on the PATH. VENULA_OPTS adds JVM flags, such as -Xmx8g.
setlocal
set "VENULA_JAVA=java"
if defined JAVA_HOME set "VENULA_JAVA=%JAVA_HOME%\bin\java"
if not defined VENULA_PLUGINS set "VENULA_PLUGINS=%~dp0plugins"
if not defined OPENCV_LOG_LEVEL set "OPENCV_LOG_LEVEL=OFF"
rem What "venula prepare" made fits only the Java that made it.
set "VENULA_PREPARED="
fc /b "%JAVA_HOME%\release" "%~dp0lib\prepared\release" >nul 2>&1 && set VENULA_PREPARED="@%~dp0lib\prepared.options" "-XX:SharedArchiveFile=%~dp0lib\prepared\jdk.jsa;%~dp0lib\prepared\bundles.jsa"
"%VENULA_JAVA%" "@%~dp0lib\jvm.options" %VENULA_PREPARED% "-Dvenula.home=%~dp0." "-Dvenula.plugins=%VENULA_PLUGINS%" "-Dvenula.native=%~dp0lib\native" %VENULA_OPTS% -jar "%~dp0lib\launcher.jar" %*
exit /b %ERRORLEVEL%
