; Installs Bosque for one user. Games, settings and plugins live elsewhere, and are never touched.

!include "${__FILEDIR__}\shared.nsh"
SetCompressor /SOLID lzma
SetCompressorDictSize 64
VIAddVersionKey "FileDescription" "Bosque Setup"
BrandingText "Bosque ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Bosque"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Bosque"
!define GAME_TYPE "Software\Classes\Bosque.Game"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Bosque.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"

!include "FileFunc.nsh"
!include "LogicLib.nsh"
!include "MUI2.nsh"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Spanish"

LangString GameType ${LANG_ENGLISH} "Bosque game"
LangString GameType ${LANG_SPANISH} "Partida de Bosque"
LangString IsOpen ${LANG_ENGLISH} "Bosque is open. Close it, and then try again."
LangString IsOpen ${LANG_SPANISH} "Bosque está abierto. Ciérralo y vuelve a intentarlo."
LangString GamesStay ${LANG_ENGLISH} "Bosque will be removed. Your games, settings and plugins stay."
LangString GamesStay ${LANG_SPANISH} "Se quitará Bosque. Tus partidas, ajustes y complementos se conservan."

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\python\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\python\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsOpen)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RemoveProgram
    !insertmacro WaitUntilClosed "pythonw.exe"
    !insertmacro WaitUntilClosed "python.exe"
    ; A folder of the user's own that happens to have such a name is left alone.
    ${If} ${FileExists} "$INSTDIR\Bosque.exe"
        RMDir /r "$INSTDIR\python"
        RMDir /r "$INSTDIR\Licences"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Bosque.lnk" "$INSTDIR\Bosque.exe"

    WriteRegStr HKCU "Software\Classes\.bosque" "" "Bosque.Game"
    WriteRegStr HKCU "${GAME_TYPE}" "" "$(GameType)"
    WriteRegStr HKCU "${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\Bosque.exe,0"
    WriteRegStr HKCU "${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\Bosque.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" "DisplayName" "Bosque"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\Bosque.exe"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
    WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Bosque.exe"
    Delete "$INSTDIR\bosque-cli.cmd"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Bosque.lnk"
    DeleteRegKey HKCU "Software\Classes\.bosque"
    DeleteRegKey HKCU "${GAME_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    ${RefreshShellIcons}
SectionEnd
