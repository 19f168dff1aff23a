"""The operating system's reasons, which Python only has in English."""

import errno

from .language import N_, spoken, translated

_REASONS = {
    errno.ENOENT: N_("No such file or directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.EISDIR: N_("Is a directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EEXIST: N_("File exists"),
    errno.ENOTEMPTY: N_("Directory not empty"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.ELOOP: N_("Too many levels of symbolic links"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EFBIG: N_("File too large"),
    errno.EIO: N_("Input/output error"),
    errno.EMFILE: N_("Too many open files"),
    errno.ENOMEM: N_("Cannot allocate memory"),
    errno.EADDRINUSE: N_("Address already in use"),
    errno.EADDRNOTAVAIL: N_("Cannot assign requested address"),
}


def reason_for(error: Exception) -> str:
    """Why a file or a port could not be used, without the error's number or the file's name."""
    own = getattr(error, "strerror", None) or str(error) or type(error).__name__
    known = _REASONS.get(getattr(error, "errno", None) or 0)
    return translated(known) if known and spoken() != "en" else own


def is_disk_full(error: OSError) -> bool:
    """A quota or a limit on a file's size is as good as a full disk."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
