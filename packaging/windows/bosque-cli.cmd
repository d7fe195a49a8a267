@"%~dp0python\python.exe" -I -m ui %*
