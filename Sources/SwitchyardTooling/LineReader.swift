import Foundation

/// Reads lines that end in LF, CRLF or CR, in memory bounded by `byteLimit` however long they are.
///
/// This is written by hand because `readLine()` keeps all of an endless line, repairs bad UTF-8 without saying so, and
/// knows neither CR nor UTF-16.
package struct LineReader {
    package struct Line {
        package var number: Int
        /// UTF-8 that has not been checked.
        package var bytes: ArraySlice<UInt8>
        /// Whether text past the limit was dropped.
        package var isCut: Bool
    }

    private static let byteOrderMark: [UInt8] = Array("\u{FEFF}".utf8)

    private let file: FileHandle?
    package let name: String
    private let byteLimit: Int
    private var converter: UTF8Converter = UTF8Converter()
    /// The whole input, when it was given as bytes and has not been converted yet.
    private var given: [UInt8]
    private var chunk: [UInt8] = []
    private var position: Int = 0
    private var isAtEnd: Bool = false
    /// Whether the last line ended in CR. A line is returned at its CR, without waiting to see if LF follows.
    private var skipsLineFeed: Bool = false
    private var count: Int = 0

    package init(file: FileHandle? = nil, bytes: [UInt8] = [], name: String, byteLimit: Int = .max) {
        self.file = file
        self.name = name
        self.byteLimit = byteLimit
        given = bytes
    }

    /// Whether more input, or its end, has arrived.
    package var isReady: Bool {
        guard let file, !isAtEnd, chunk[position...].allSatisfy({ $0 == 0x0A }) else { return true }
        var request = pollfd(fd: file.fileDescriptor, events: Int16(POLLIN), revents: 0)
        return poll(&request, 1, 0) > 0
    }

    /// The first byte that is neither white space nor a byte-order mark. It takes nothing from the input.
    package mutating func firstByte() throws(InputError) -> UInt8? {
        while true {
            let first = chunk.first { $0 > 0x20 && !Self.byteOrderMark.contains($0) }
            if first != nil || isAtEnd || chunk.count > 1 << 16 { return first }
            let blanks = chunk
            try refill()
            chunk = blanks + chunk
        }
    }

    /// All that has not been read, as UTF-8 that has not been checked. Nil if it is more than `limit` bytes.
    package mutating func rest(limit: Int) throws(InputError) -> [UInt8]? {
        var bytes = Array(chunk[position...])
        while !isAtEnd, bytes.count <= limit {
            try refill()
            bytes += chunk
        }
        position = chunk.count
        return bytes.count <= limit ? bytes : nil
    }

    /// The next line, or nil at the end. `beforeWaiting` runs before every read that may block.
    package mutating func next(beforeWaiting: () -> Void = {}) throws(InputError) -> Line? {
        var start: [UInt8] = []
        var isCut = false
        while true {
            if position == chunk.count {
                if isAtEnd { break }
                beforeWaiting()
                try refill()
                continue
            }
            if skipsLineFeed, chunk[position] == 0x0A { position += 1 }
            skipsLineFeed = false
            let end = chunk[position...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? chunk.count
            let piece = chunk[position..<end]
            let isComplete = end < chunk.count
            position = isComplete ? end + 1 : end
            skipsLineFeed = isComplete && chunk[end] == 0x0D
            if isComplete, start.isEmpty, piece.count <= byteLimit { return line(piece, isCut: false) }

            let room = byteLimit - start.count
            start += piece.prefix(room)
            isCut = isCut || piece.dropFirst(room).contains { !$0.isBlank }
            if isComplete { return line(start[...], isCut: isCut) }
        }
        return start.isEmpty ? nil : line(start[...], isCut: isCut)
    }

    private mutating func line(_ bytes: ArraySlice<UInt8>, isCut: Bool) -> Line {
        count += 1
        var bytes = bytes
        // Files joined with `cat` have byte-order marks in the middle, and indenting puts blanks before those.
        while case let content = bytes.drop(while: \.isBlank), content.starts(with: Self.byteOrderMark) {
            bytes = content.dropFirst(Self.byteOrderMark.count)
        }
        return Line(number: count, bytes: bytes, isCut: isCut)
    }

    private mutating func refill() throws(InputError) {
        let raw = if let file { try arrivedBytes(of: file) } else { given }
        given = []
        isAtEnd = raw.isEmpty
        chunk = try converter.convert(raw, file: name)
        position = 0
    }

    /// Waits only if no byte has arrived, and gives none at the end. `FileHandle` has no such call: `read(upToCount:)`
    /// waits for the whole count, and `availableData` traps on an error.
    private func arrivedBytes(of file: FileHandle) throws(InputError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 1 << 16)
        let count = read(file.fileDescriptor, &bytes, bytes.count)
        guard count >= 0 else { throw InputError(unreadable: name, cause: String(cString: strerror(errno))) }
        bytes.removeLast(bytes.count - count)
        return bytes
    }
}

extension LineReader.Line {
    /// Without the blanks at either end, which would look like empty cells.
    package var trimmed: Self { Self(number: number, bytes: bytes.trimmed, isCut: isCut) }

    /// Whether it is blank, or a comment that starts with `#`.
    package var isFiller: Bool { bytes.first { !$0.isBlank }.map { $0 == UInt8(ascii: "#") } ?? !isCut }

    /// The line as text. The error points to its first byte that is not UTF-8.
    func text(file: String) throws(InputError) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        guard let column = bytes.columnOfInvalidUTF8 else { return text }
        let message = "unsupported encoding: line \(number) is not valid UTF-8 or UTF-16; save the file as UTF-8"
        throw InputError(file: file, place: TextPlace(line: number, column: column), message, source: text)
    }
}

extension ArraySlice<UInt8> {
    /// Where the bytes stop being UTF-8, in scalars from 1. Nil if they are valid.
    package var columnOfInvalidUTF8: Int? {
        if allSatisfy({ $0 < 0x80 }) { return nil }
        var column = 1
        let failed = transcode(makeIterator(), from: UTF8.self, to: UTF32.self, stoppingOnError: true) { _ in
            column += 1
        }
        return failed ? column : nil
    }
}

extension UInt8 {
    package var isBlank: Bool { self == 0x20 || self == 0x09 }
}
