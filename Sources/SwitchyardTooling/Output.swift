import Foundation

/// Buffered writing to a standard stream. Call `flush` before the process ends or waits.
///
/// A failed write ends the process: quietly if the reader has gone, otherwise with a message and status 2. `print`
/// would not report it.
package struct Output {
    /// The raw values are ANSI's codes.
    package enum Style: Int, Sendable {
        case bold = 1
        case red = 31
        case green = 32
        case yellow = 33
    }

    private static let capacity: Int = 1 << 16
    /// What a shell reports for a process ended by `SIGPIPE`.
    private static let closedPipeStatus: Int32 = 141

    private let file: FileHandle
    private let usesColor: Bool
    private var buffer: [UInt8] = []

    package init(_ stream: FileHandle) {
        file = stream.blocking()
        usesColor = file.isCapableTerminal && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
    }

    /// Writes one line to standard error at once.
    package static func report(_ text: String) {
        var errors = Output(.standardError)
        errors.line(text)
        errors.flush()
    }

    /// Writes text as it is. Pass what came from a user through `terminalSafe` first.
    package mutating func write(_ text: String) {
        buffer += text.utf8
    }

    /// Writes text as a JSON string, with its quotes.
    package mutating func write(jsonString text: String) {
        JSON.append(text, to: &buffer)
    }

    /// Writes text and ends the line.
    package mutating func line(_ text: String = "") {
        write(text)
        buffer.append(UInt8(ascii: "\n"))
        if buffer.count >= Self.capacity { flush() }
    }

    /// The text in a style, if this stream takes colour.
    package func styled(_ text: String, _ style: Style) -> String {
        usesColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
    }

    package mutating func flush() {
        do {
            try file.write(contentsOf: Data(buffer))
        } catch {
            if error.systemCode == EPIPE { exit(Self.closedPipeStatus) }
            if file.fileDescriptor == STDOUT_FILENO {
                Self.report("error: cannot write the output: \(error.systemCause)")
                exit(2)
            }
        }
        buffer.removeAll(keepingCapacity: true)
    }
}
