"""The version of the package, and of the formats that it reads and writes."""

VERSION = "1.0.0"
FORMAT_VERSION = 1
