@echo off
rem Runs the jspirv command line on JDK 21 or later. JSPIRV_JAVA_OPTS adds options for the JVM.
setlocal
set "JSPIRV_JAVA=java"
if defined JAVA_HOME set "JSPIRV_JAVA=%JAVA_HOME%\bin\java"
"%JSPIRV_JAVA%" -XX:+UseSerialGC -XX:MaxRAMPercentage=60 --enable-native-access=ALL-UNNAMED %JSPIRV_JAVA_OPTS% -cp "%~dp0..\lib\*" dev.jspirv.cli.Main %*
exit /b %ERRORLEVEL%
