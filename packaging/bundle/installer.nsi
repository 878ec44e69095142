; The Windows installer, for one user and with no administrator. packaging/make_installer.py
; defines VERSION, BUNDLE, BUILD, OUTPUT and KILOBYTES, and writes remove-files.nsh.

; Debian's NSIS can make a 64-bit installer, the only kind that a 64-bit Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "Cyborg GM.exe"
!define SHORTCUT "$SMPROGRAMS\Cyborg GM.lnk"
!define CLASSES "Software\Classes"
!define FILE_TYPE "CyborgGM.Campaign"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\cyborg-gui"
!define REFUSED 2 ; The exit status when nothing was changed.

Name "Cyborg GM"
OutFile "${OUTPUT}"
BrandingText "Cyborg GM ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Cyborg GM"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

!define MUI_ICON "${BUILD}/cyborg-gui.ico"
!define MUI_UNICON "${BUILD}/cyborg-gui.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}/installer-side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(CampaignsStay)"

!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language is taken if it is one of these, and the first otherwise.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

!macro Message name english french
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_FRENCH} "${french}"
!macroend

!insertmacro Message Welcome \
    "Cyborg GM is a game master’s screen, with character sheets.$\n$\nIt will be installed for you alone, with no need for an administrator. An older version is replaced; your campaigns, backups and settings are kept." \
    "Cyborg GM est un écran de meneur de jeu, avec ses fiches de personnage.$\n$\nIl sera installé pour votre compte seulement, sans droits d’administrateur. Une version plus ancienne sera remplacée ; vos campagnes, sauvegardes et réglages sont conservés."
!insertmacro Message Finished \
    "Cyborg GM is in the Start menu, and a double click on a campaign opens it." \
    "Cyborg GM est dans le menu Démarrer, et un double-clic sur une campagne l’ouvre."
!insertmacro Message CampaignsStay \
    "Cyborg GM will be removed. Your campaigns, backups and settings stay where they are." \
    "Cyborg GM va être désinstallé. Vos campagnes, sauvegardes et réglages restent où ils sont."
!insertmacro Message Running \
    "Cyborg GM is running. Close it, then try again." \
    "Cyborg GM est ouvert. Fermez-le, puis réessayez."
!insertmacro Message Unwritable \
    "You cannot write in $INSTDIR. Choose another folder." \
    "Vous ne pouvez pas écrire dans $INSTDIR. Choisissez un autre dossier."
!insertmacro Message OldWindows \
    "Cyborg GM needs Windows 10 or later." \
    "Cyborg GM demande Windows 10 ou une version plus récente."
!insertmacro Message Campaign "Cyborg GM campaign" "Campagne Cyborg GM"

; Windows lets nobody write to an executable that is running.
!macro RequireClosed executable
    ${DoWhile} ${FileExists} "${executable}"
        ClearErrors
        FileOpen $0 "${executable}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${REFUSED}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RequireNothingRunning folder
    !insertmacro RequireClosed "${folder}\${PROGRAM}"
    !insertmacro RequireClosed "${folder}\cyborg-gui.exe"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(OldWindows)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function RequireWritableFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(Unwritable)" /SD IDOK
        Abort
    ${EndIf}
    Delete "$0"
FunctionEnd

; Only the older version's own uninstaller knows which files were its.
Function RemoveOlderVersion
    ReadRegStr $1 HKCU "${LISTED}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro RequireNothingRunning $1
        ; With _?= it runs where it lies, so it can be waited for but cannot delete itself.
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir "$1"
    ${EndIf}
FunctionEnd

Section
    Call RequireWritableFolder ; A silent installation has shown no page.
    !insertmacro RequireNothingRunning $INSTDIR
    Call RemoveOlderVersion

    ; The uninstaller comes first, so that an interrupted installation can be removed.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${LISTED}" DisplayName "Cyborg GM"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1

    File /r "${BUNDLE}\*"

    CreateShortcut /NoWorkingDir "${SHORTCUT}" "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(Campaign)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.cyborg" "" "${FILE_TYPE}"
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro RequireNothingRunning $INSTDIR

    ; Each file by its name, and each folder only if it is empty: a campaign may be among them.
    !include "${BUILD}/remove-files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    Delete "${SHORTCUT}"
    ReadRegStr $0 HKCU "${CLASSES}\.cyborg" ""
    ${If} $0 == "${FILE_TYPE}" ; Another program may have taken the extension since.
        DeleteRegValue HKCU "${CLASSES}\.cyborg" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\.cyborg"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${LISTED}"
    !insertmacro TellExplorer
SectionEnd
