; windows.py defines TREE, OUT, VERSION, KILOBYTES, ICON and perhaps FAST.
Target amd64-unicode
!ifdef FAST
  SetCompress off
!else
  ; LZMA takes a quarter of an hour to pack, and what it saves is little beside the models' download.
  SetCompressor zlib
!endif

!define NAME "I Miss You"
!define APP_ID "i-miss-you"
!define UNINSTALLER "Uninstall ${NAME}.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${APP_ID}"
!define FILE_TYPE "IMissYou.Backup"
!define PROGRAM "$INSTDIR\python\pythonw.exe"
!define ARGUMENTS '-I "$INSTDIR\app"'
!define APP_ICON "$INSTDIR\app\assets\icons\app.ico"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
BrandingText "${NAME} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The ${NAME} contributors"

!include MUI2.nsh
!include WinVer.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${__FILEDIR__}/welcome.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ChatsStay)"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Farsi
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish

LangString Welcome ${LANG_ENGLISH} "This installs ${NAME} for you alone, and needs no administrator.$\n$\nIf you have it already, it will be closed and updated. Your chats stay as they are."
LangString Welcome ${LANG_FARSI} "${NAME} فقط برای شما نصب می‌شود و به دسترسی مدیر نیازی ندارد.$\n$\nاگر از قبل نصب باشد، بسته و به‌روز می‌شود. گفت‌وگوهای شما دست‌نخورده می‌مانند."
LangString Welcome ${LANG_RUSSIAN} "Приложение ${NAME} будет установлено только для вас. Права администратора не нужны.$\n$\nЕсли оно уже есть, оно закроется и обновится. Ваши чаты останутся как были."
LangString Welcome ${LANG_SPANISH} "${NAME} se instalará solo para ti, sin permisos de administrador.$\n$\nSi ya lo tienes, se cerrará y se actualizará. Tus chats se quedan como están."
LangString ChatsStay ${LANG_ENGLISH} "This removes the app. Your chats and downloaded models stay on this computer."
LangString ChatsStay ${LANG_FARSI} "برنامه حذف می‌شود. گفت‌وگوها و مدل‌های دانلودشدهٔ شما روی این رایانه می‌مانند."
LangString ChatsStay ${LANG_RUSSIAN} "Приложение будет удалено. Ваши чаты и скачанные модели останутся на этом компьютере."
LangString ChatsStay ${LANG_SPANISH} "Se quitará la aplicación. Tus chats y los modelos descargados se quedan en este equipo."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs Windows 10 (1809) or newer."
LangString TooOld ${LANG_FARSI} "${NAME} به ویندوز ۱۰ (نسخهٔ ۱۸۰۹) یا جدیدتر نیاز دارد."
LangString TooOld ${LANG_RUSSIAN} "Для ${NAME} нужна Windows 10 (1809) или новее."
LangString TooOld ${LANG_SPANISH} "${NAME} necesita Windows 10 (1809) o posterior."
LangString InUse ${LANG_ENGLISH} "${NAME} is still open. Close it and try again."
LangString InUse ${LANG_FARSI} "${NAME} هنوز باز است. آن را ببندید و دوباره تلاش کنید."
LangString InUse ${LANG_RUSSIAN} "Приложение ${NAME} ещё открыто. Закройте его и повторите."
LangString InUse ${LANG_SPANISH} "${NAME} sigue abierto. Ciérralo y vuelve a intentarlo."

!macro SetupStep STEP
  nsExec::Exec '"$INSTDIR\python\python.exe" -I "$INSTDIR\app\setup_steps.py" ${STEP}'
  Pop $0
!macroend

!macro CloseApp
  ${Do}
    !insertmacro SetupStep close
    ; A library that is still loaded can't be opened for writing.
    ClearErrors
    ${If} ${FileExists} "$INSTDIR\python\python311.dll"
      FileOpen $0 "$INSTDIR\python\python311.dll" a
      FileClose $0
    ${EndIf}
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Only the installer's own folders are named, since a user may have put something beside them.
!macro RemoveFiles
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\app"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro Announce
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ; A second double-click must not unpack over the first.
  System::Call 'kernel32::CreateMutex(p 0, i 0, t "${APP_ID}-setup") p .r0 ?e'
  Pop $0
  ${IfThen} $0 = 183 ${|} Abort ${|}
FunctionEnd

; Makes the link named on the stack. With the window's own id in it, a pinned icon starts the app and not Python.
Function Link
  Pop $R0
  CreateShortcut "$R0" "${PROGRAM}" '${ARGUMENTS}' "${APP_ICON}"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("$R0", 2)'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $1 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID}) p .r2'
      System::Call '*(&w64 "${APP_ID}") p .r3'
      System::Call '*(l ${VT_LPWSTR}, p r3, p 0) p .r4'
      ${IPropertyStore::SetValue} $1 '(r2, r4)'
      ${IPropertyStore::Commit} $1 ""
      ${IPersistFile::Save} $0 '("$R0", 1)'
      ${IUnknown::Release} $1 ""
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
FunctionEnd

Function Start
  Exec '"${PROGRAM}" ${ARGUMENTS}'
FunctionEnd

Section
  StrCpy $R1 "first"
  ${If} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    StrCpy $R1 "upgrade"
    !insertmacro CloseApp
    !insertmacro RemoveFiles
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  SetDetailsPrint none ; naming each of 20,000 files slows the copying
  File /r "${TREE}\*"

  ; A link starts in the current folder.
  SetOutPath "$PROFILE"
  Push "$SMPROGRAMS\${NAME}.lnk"
  Call Link
  ${If} $R1 == "first"
    Push "$DESKTOP\${NAME}.lnk"
    Call Link
  ${EndIf}

  WriteRegStr HKCU "Software\Classes\.imissyou" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "${NAME}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${APP_ICON}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\Application" "ApplicationName" "${NAME}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\Application" "ApplicationIcon" "${APP_ICON}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" ${ARGUMENTS} "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${APP_ICON}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  !insertmacro SetupStep add-to-path
  !insertmacro Announce
SectionEnd

Section Uninstall
  ; An uninstaller that was copied elsewhere must not remove another program's folders.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
  ${IfThen} $0 == "" ${|} Abort ${|}
  StrCpy $INSTDIR $0
  !insertmacro CloseApp
  !insertmacro SetupStep remove-from-path
  !insertmacro RemoveFiles
  Delete "$INSTDIR\imissyou.exe"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$DESKTOP\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.imissyou"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro Announce
SectionEnd
