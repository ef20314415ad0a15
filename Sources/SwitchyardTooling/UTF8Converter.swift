/// Passes the chunks of a file through, or converts them to UTF-8 if the file starts with the byte-order mark of
/// UTF-16.
///
/// Foundation converts only a whole text, and does not say where it is broken. Here a broken piece becomes a byte that
/// no UTF-8 holds, so that the reader of its line finds the fault and can name its place.
struct UTF8Converter {
    private enum Encoding {
        case utf8, utf16LittleEndian, utf16BigEndian
    }

    private static let invalidByte: UInt8 = 0xFF

    private var encoding: Encoding?
    /// Bytes that cannot be converted until more arrive.
    private var held: [UInt8] = []

    /// Converts the next chunk. An empty chunk is the end of the file.
    mutating func convert(_ chunk: [UInt8], file: String) throws(InputError) -> [UInt8] {
        if encoding == .utf8 { return chunk }
        held += chunk
        if encoding == nil {
            // Four bytes tell the encodings apart, but a shorter first line must not be kept waiting.
            let isShortLine = (held.last == 0x0A || held.last == 0x0D) && !held.contains(0)
            guard held.count >= 4 || chunk.isEmpty || isShortLine else { return [] }
            encoding = try Self.encoding(startingWith: Array(held.prefix(4)) + [1, 1, 1, 1], file: file)
            if encoding == .utf8 {
                defer { held = [] }
                return held
            }
        }
        return convertUTF16() + (chunk.isEmpty && !held.isEmpty ? [Self.invalidByte] : [])
    }

    private static func encoding(startingWith start: [UInt8], file: String) throws(InputError) -> Encoding {
        func refusal(_ kind: String) -> InputError {
            let message = "unsupported encoding: the file is \(kind); save it as plain text in UTF-8"
            return InputError(file: file, place: TextPlace(line: 1, column: 1), message)
        }
        // Such files can have lines that are valid UTF-8, so a list of URLs would be silently misread.
        switch (start[0], start[1], start[2], start[3]) {
        case (1..., 0, 0, 0), (0, 0, 0, 1...), (0xFF, 0xFE, 0, 0), (0, 0, 0xFE, 0xFF): throw refusal("UTF-32")
        case (1..., 0, 1..., 0), (0, 1..., 0, 1...): throw refusal("UTF-16 without a byte-order mark")
        case (0x1F, 0x8B, _, _): throw refusal("compressed with gzip, which zcat unpacks")
        case (0x50, 0x4B, 3, 4): throw refusal("a zip archive, or a workbook such as Excel's")
        case (0x30, 0x80, _, _), (0x30, 0x82, _, _): throw refusal("signed (CMS)")
        case _ where start.starts(with: #"{\rt"#.utf8): throw refusal("rich text (RTF)")
        case (0xFF, 0xFE, _, _): return .utf16LittleEndian
        case (0xFE, 0xFF, _, _): return .utf16BigEndian
        default: return .utf8
        }
    }

    /// Converts what is held, except for half a code unit or half a surrogate pair at its end.
    private mutating func convertUTF16() -> [UInt8] {
        var units = stride(from: 1, to: held.count, by: 2).map { UInt16(held[$0]) << 8 | UInt16(held[$0 - 1]) }
        if encoding == .utf16BigEndian { units = units.map(\.byteSwapped) }
        if let last = units.last, UTF16.isLeadSurrogate(last) { units.removeLast() }
        held.removeFirst(2 * units.count)

        var codec = UTF16()
        var input = units.makeIterator()
        var converted: [UInt8] = []
        while true {
            switch codec.decode(&input) {
            case .scalarValue(let scalar): UTF8.encode(scalar) { converted.append($0) }
            case .error: converted.append(Self.invalidByte)
            case .emptyInput: return converted
            }
        }
    }
}
