import SwitchyardMatcher

/// A row of a table in the form that spreadsheets export (RFC 4180), with any delimiter. Foundation has no such reader.
package struct Record {
    private static let quote: UInt8 = UInt8(ascii: "\"")

    package let line: Int
    /// Without their quotes, and without the blanks around them.
    package private(set) var cells: [ArraySlice<UInt8>] = []
    /// Whether the last cell's quote is still open, so that the cell goes on in the next line.
    package private(set) var isOpen: Bool = false
    /// Whether the line starts with a quote, as no URL does.
    package let hasQuotedStart: Bool
    package private(set) var byteCount: Int = 0
    private let delimiter: UInt8

    /// With a space as the delimiter, a run of blanks counts as one.
    package init(_ bytes: ArraySlice<UInt8>, line: Int = 1, delimiter: UInt8 = UInt8(ascii: ",")) {
        self.line = line
        self.delimiter = delimiter
        hasQuotedStart = bytes.trimmed.first == Self.quote
        add(bytes)
    }

    /// Reads the first line of the row, or the next one of a row that is open.
    package mutating func add(_ line: ArraySlice<UInt8>) {
        byteCount += line.count + 1
        var rest = delimiter == 0x20 ? line.trimmed : line
        while true {
            var cell: ArraySlice<UInt8> = []
            if isOpen {
                cell = cells.removeLast()
                cell.append(0x0A)
            } else {
                rest = rest.drop { $0 == 0x20 || $0.isBlank && delimiter == 0x20 }
                isOpen = rest.first == Self.quote
                if isOpen { rest.removeFirst() }
            }
            while isOpen, let byte = rest.popFirst() {
                isOpen = byte != Self.quote || rest.first == Self.quote
                if isOpen { cell.append(byte == Self.quote ? rest.removeFirst() : byte) }
            }
            let plain = rest.prefix { $0 != delimiter }
            cell = cell.isEmpty ? plain : cell + plain
            cells.append(isOpen ? cell : cell.trimmed)
            guard plain.endIndex < rest.endIndex else { return }
            rest = rest[(plain.endIndex + 1)...]
        }
    }
}

extension ArraySlice<UInt8> {
    /// Whether it is a figure, a share, a date or a time as a table would show it.
    package var isFigure: Bool {
        contains(where: \.isDigit) && allSatisfy { $0.isDigit || $0 >= 0x80 || " .,:%$<+-".utf8.contains($0) }
    }

    /// Whether it has a word with which tables head a column of URLs, as in `Landing page`.
    package var isURLHeading: Bool {
        let words: Set<String> = [
            "url", "uri", "link", "href", "loc", "location", "address", "page", "path", "request",
        ]
        return !isURL && !contains(.slash)
            && split { !$0.isLetter }.contains {
                let word = $0.text.lowercased()
                return words.contains(word) || word.hasSuffix("s") && words.contains(String(word.dropLast()))
            }
    }
}
