"""What the window says."""


def said(gm, name):
    return gm.find(name).accessibleDescription()
