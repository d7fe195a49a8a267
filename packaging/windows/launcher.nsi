; Bosque.exe: starts the window with the Python beside it, and no console.

!include "FileFunc.nsh"
!include "${__FILEDIR__}\shared.nsh"

Icon "${ICON}"
SilentInstall silent
VIAddVersionKey "FileDescription" "Bosque"

Section
    ${GetParameters} $0
    Exec '"$EXEDIR\python\pythonw.exe" -I -m ui.windowed $0'
    IfErrors 0 +2
    MessageBox MB_ICONSTOP "Descomprime toda la carpeta antes de abrir Bosque.$\n$\nUnpack the whole folder before you open Bosque."
SectionEnd
