; The per-user installer. dist.sh defines VERSION, NUMBERS, FILES, ICON and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; large enough to reach from one program to what it shares with the other
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APP "$INSTDIR\wordhall-desktop.exe"
!define DATA "$LOCALAPPDATA\wordhall"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall"

Name Wordhall
BrandingText "Wordhall ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Wordhall"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName Wordhall
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Wordhall installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Wordhall for you alone, and needs no administrator.$\n$\nIf you have an earlier Wordhall, it will be closed and replaced. Your games and settings are kept."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define PATIENCE 30 ; seconds

; Windows will not replace or delete a program while it runs, and a silent installer would skip it and report success.
AllowSkipFiles off

; AwaitFile waits until a file can be written. If it cannot, nothing has been changed yet, and the exit status is 2.
!macro AwaitFile FILE
  StrCpy $1 0
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${ElseIf} $1 < ${PATIENCE}
      IntOp $1 $1 + 1
      Sleep 1000
    ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${FILE} is in use. Close it, then press Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Abort "${FILE} is in use. Nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; --quit reaches only the app on the usual data folder. Another, or a server, must be closed by its owner.
!macro CloseApp
  ${If} ${FileExists} "${APP}"
    ExecWait '"${APP}" --quit'
  ${EndIf}
  !insertmacro AwaitFile "${APP}"
  !insertmacro AwaitFile "$INSTDIR\wordhall.exe"
!macroend

Section
  !insertmacro CloseApp
  SetOutPath $INSTDIR
  File "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wordhall.lnk" "${APP}"
  CreateShortcut "$SMPROGRAMS\Wordhall in the browser.lnk" "${APP}" "--show browser"

  WriteRegStr HKCU "${LISTING}" DisplayName Wordhall
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section "un.Wordhall"
  SectionIn RO
  !insertmacro CloseApp
  ; Each file is named, because /D= may have put them in a folder that holds other things.
  Delete "${APP}"
  Delete "$INSTDIR\wordhall.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\install.md"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Wordhall.lnk"
  Delete "$SMPROGRAMS\Wordhall in the browser.lnk"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd

Section /o "un.My games and settings too" Purge
  RMDir /r "${DATA}"
SectionEnd

Function un.onInit
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /PURGE $1
  ${IfNot} ${Errors}
    SectionSetFlags ${Purge} ${SF_SELECTED}
  ${EndIf}
FunctionEnd
