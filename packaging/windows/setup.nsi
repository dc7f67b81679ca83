; Installs Ballast for one user, so it needs no administrator.
Unicode true
Target amd64-unicode
Name "Ballast"
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Ballast"
SetCompressor /SOLID lzma
Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ballast"

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Ballast.lnk" "$INSTDIR\ballast.exe"
    WriteRegStr HKCU "Software\Classes\.ballast" "" "Ballast.Scene"
    WriteRegStr HKCU "Software\Classes\Ballast.Scene" "" "Ballast scene"
    WriteRegStr HKCU "Software\Classes\Ballast.Scene\shell\open\command" "" '"$INSTDIR\ballast.exe" "%1"'
    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Ballast"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
SectionEnd

; The folder itself goes only if the user has kept nothing in it.
Section Uninstall
    Delete "$INSTDIR\ballast.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\manual"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ballast.lnk"
    DeleteRegKey HKCU "Software\Classes\.ballast"
    DeleteRegKey HKCU "Software\Classes\Ballast.Scene"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
