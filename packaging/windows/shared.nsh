; tools/package/windows.py defines VERSION, FOLDER, ICON and OUTPUT.

Target amd64-unicode
Name "Bosque"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Bosque"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "MIT licence"
