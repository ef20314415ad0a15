import Foundation

extension FileHandle {
    /// Whether this is a terminal that understands escape sequences.
    package var isCapableTerminal: Bool {
        isatty(fileDescriptor) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    }

    /// Makes reads and writes block. A parent process may hand over a non-blocking pipe, on which they would fail.
    func blocking() -> FileHandle {
        _ = fcntl(fileDescriptor, F_SETFL, fcntl(fileDescriptor, F_GETFL) & ~O_NONBLOCK)
        return self
    }
}
