"""What the macOS application tells the system about itself, in its Info.plist."""

import re
from typing import Any

CAMPAIGN_TYPE = "org.cyborg-gui.campaign"


def oldest_macos(wheel_description: str) -> str:
    """The version in a wheel's tag: 14.0 for ``cp310-abi3-macosx_14_0_universal2``."""
    tag = re.search(r"macosx_(\d+)_(\d+)_", wheel_description)
    if tag is None:
        raise ValueError(f"This is not a wheel for macOS: {wheel_description}")
    return f"{tag[1]}.{tag[2]}"


def info_plist(qt_wheel_description: str) -> dict[str, Any]:
    """Our keys. Qt decides the oldest system, as no other wheel asks for so recent a one."""
    return {
        "LSMinimumSystemVersion": oldest_macos(qt_wheel_description),
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Cyborg GM campaign",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [CAMPAIGN_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": CAMPAIGN_TYPE,
                "UTTypeDescription": "Cyborg GM campaign",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["cyborg"],
                    "public.mime-type": ["application/x-cyborg-gui-campaign"],
                },
            }
        ],
    }
