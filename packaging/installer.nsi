; The Windows installer. build_windows.py defines VERSION, APP, PICTURES and OUTPUT.
; It installs for one user, so it needs no administrator. Campaigns live in %LOCALAPPDATA%\Takuban,
; which nothing here touches.

Unicode true
; A 64-bit installer also runs under a 64-bit-only wine. NSIS for Windows ships no stub for one.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
!include MUI2.nsh

!define SHORTCUT "Takuban 卓番.lnk"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Takuban"

Name "$(Title)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Takuban"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation
BrandingText "Takuban ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=1033 ProductName "Takuban"
VIAddVersionKey /LANG=1033 FileDescription "Takuban installer"
VIAddVersionKey /LANG=1033 FileVersion "${VERSION}"
VIAddVersionKey /LANG=1033 LegalCopyright "MIT licence"

!define MUI_ICON "${PICTURES}\takuban.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\banner.bmp"
; The page is taller in Japanese and Chinese.
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_FINISHPAGE_RUN "$INSTDIR\Takuban.exe"
; The last page has one spare tick box, meant for a readme.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks among these by its own language, and falls back to the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Words name en ja zh_CN zh_TW
    LangString ${name} ${LANG_ENGLISH} "${en}"
    LangString ${name} ${LANG_JAPANESE} "${ja}"
    LangString ${name} ${LANG_SIMPCHINESE} "${zh_CN}"
    LangString ${name} ${LANG_TRADCHINESE} "${zh_TW}"
!macroend
!insertmacro Words Title "Takuban" "卓番" "卓番" "卓番"
!insertmacro Words Campaign "Takuban campaign" "卓番のキャンペーン" "卓番团文件" "卓番團檔案"
!insertmacro Words Sheet "Takuban character" "卓番のキャラクター" "卓番人物卡" "卓番角色卡"
!insertmacro Words OnDesktop "Put a shortcut on the desktop" "デスクトップにショートカットを作成" \
    "创建桌面快捷方式" "建立桌面捷徑"
!insertmacro Words Running "Takuban is running. Close it, then try again." \
    "卓番が起動しています。終了してから再試行してください。" "卓番正在运行，请关闭后重试。" "卓番正在執行，請關閉後再試一次。"
!insertmacro Words DataStays "Takuban will be removed. Your campaigns, characters and backups stay." \
    "卓番をアンインストールします。キャンペーン、キャラクター、バックアップは残ります。" \
    "即将卸载卓番。你的团、人物卡和备份都会保留。" "即將解除安裝卓番。你的團、角色卡與備份都會保留。"

; Only what was installed, since the user may have chosen a folder that holds other things.
!macro RemoveProgram
    retry:
    ${If} ${FileExists} "$INSTDIR\Takuban.exe"
        ClearErrors
        Delete "$INSTDIR\Takuban.exe"
        ${If} ${Errors}
            MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY retry
            Abort
        ${EndIf}
        Delete "$INSTDIR\takuban-cli.exe"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
!macroend

; Rulesets and other tools' characters have common extensions, for which Takuban only joins "Open with".
!macro EachSharedExtension action
    !insertmacro ${action} ".json"
    !insertmacro ${action} ".toml"
    !insertmacro ${action} ".txt"
!macroend
!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "Takuban.File" ""
!macroend
!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "Takuban.File"
!macroend
!macro Opens kind description
    WriteRegStr HKCU "${CLASSES}\${kind}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${kind}\DefaultIcon" "" "$INSTDIR\Takuban.exe,0"
    WriteRegStr HKCU "${CLASSES}\${kind}\shell\open\command" "" '"$INSTDIR\Takuban.exe" "%1"'
!macroend
!macro AssociationsChanged
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function PutOnDesktop
    CreateShortcut "$DESKTOP\${SHORTCUT}" "$INSTDIR\Takuban.exe"
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${APP}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${SHORTCUT}" "$INSTDIR\Takuban.exe"

    !insertmacro Opens "Takuban.Campaign" "$(Campaign)"
    !insertmacro Opens "Takuban.Sheet" "$(Sheet)"
    !insertmacro Opens "Takuban.File" "$(Title)"
    WriteRegStr HKCU "${CLASSES}\.takuban" "" "Takuban.Campaign"
    WriteRegStr HKCU "${CLASSES}\.takuban-sheet" "" "Takuban.Sheet"
    !insertmacro EachSharedExtension Offer
    !insertmacro AssociationsChanged

    WriteRegStr HKCU "${UNINSTALL}" DisplayName "$(Title)"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Takuban.exe"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${SHORTCUT}"
    Delete "$DESKTOP\${SHORTCUT}"
    DeleteRegKey HKCU "${CLASSES}\Takuban.Campaign"
    DeleteRegKey HKCU "${CLASSES}\Takuban.Sheet"
    DeleteRegKey HKCU "${CLASSES}\Takuban.File"
    DeleteRegKey HKCU "${CLASSES}\.takuban"
    DeleteRegKey HKCU "${CLASSES}\.takuban-sheet"
    !insertmacro EachSharedExtension Withdraw
    !insertmacro AssociationsChanged
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
