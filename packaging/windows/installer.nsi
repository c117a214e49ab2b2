; Installs for one user, so it needs no administrator. pack.py defines VERSION, STAGE, OUTPUT, KILOBYTES and REMOVALS.
Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Glassbox"
!define CLASSES "Software\Classes"

Name "Glassbox"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Glassbox"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define MUI_ICON glassbox.ico
!define MUI_UNICON glassbox.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\glassbox.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese

LangString StillRunning ${LANG_ENGLISH} "Glassbox is running. Close it, and try again."
LangString StillRunning ${LANG_SPANISH} "Glassbox está en ejecución. Ciérrelo y vuelva a intentarlo."
LangString StillRunning ${LANG_SIMPCHINESE} "Glassbox 正在运行。请关闭后重试。"

; A running program cannot be opened for writing. It may be trading, so it is never closed for the user.
!macro RefuseWhileRunning PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro AnnounceAssociations
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RefuseWhileRunning glassbox.exe
    !insertmacro RefuseWhileRunning glassbox-cli.exe
    ; Plugins that an earlier version left would still be loaded.
    ${If} ${FileExists} "$INSTDIR\Uninstall Glassbox.exe"
        ExecWait '"$INSTDIR\Uninstall Glassbox.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\Uninstall Glassbox.exe"
    CreateShortcut "$SMPROGRAMS\Glassbox.lnk" "$INSTDIR\glassbox.exe"

    WriteRegStr HKCU "${CLASSES}\.gbrun" "" "Glassbox.Run"
    WriteRegStr HKCU "${CLASSES}\Glassbox.Run" "" "Glassbox run"
    WriteRegStr HKCU "${CLASSES}\Glassbox.Run\DefaultIcon" "" "$INSTDIR\glassbox.exe,0"
    WriteRegStr HKCU "${CLASSES}\Glassbox.Run\shell\open\command" "" '"$INSTDIR\glassbox.exe" "%1"'
    !insertmacro AnnounceAssociations

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Glassbox"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\glassbox.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall Glassbox.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; It removes only what was installed: the workspace stays, and so does anything that the user put in the folder.
Section Uninstall
    !insertmacro RefuseWhileRunning glassbox.exe
    !insertmacro RefuseWhileRunning glassbox-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\Uninstall Glassbox.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Glassbox.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.gbrun" ""
    ${If} $0 == "Glassbox.Run"
        DeleteRegKey HKCU "${CLASSES}\.gbrun"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\Glassbox.Run"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceAssociations
SectionEnd
