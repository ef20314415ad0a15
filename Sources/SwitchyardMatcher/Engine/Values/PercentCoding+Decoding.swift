extension PercentCoding {
    /// Decodes once. A malformed escape stays as typed, and so does all of the text if the result would not be UTF-8.
    package static func decode(_ text: String) -> String { text.withBytes { decode($0) } }

    /// The same for a range of the text's UTF-8.
    package static func decode(_ text: String, in range: Range<Int>, plusIsSpace: Bool = false) -> String {
        text.withBytes { decode($0.checkedPart(range), plusIsSpace: plusIsSpace) }
    }

    static func decode(_ piece: Bytes, plusIsSpace: Bool = false) -> String {
        guard piece.has(.percent) || plusIsSpace && piece.has(.plus) else {
            return piece.string(usingWords: SmallString.hasKnownLayout)
        }
        return String(unsafeUninitializedCapacity: piece.count) { buffer in
            buffer.baseAddress.map { decode(piece, into: $0, plusIsSpace: plusIsSpace) } ?? 0
        }
    }

    /// Decodes valid UTF-8 into separate memory with room for `piece.count` bytes, and returns how many it wrote.
    /// An escaped slash is written as `slash`.
    static func decode(
        _ piece: Bytes, into output: UnsafeMutablePointer<UInt8>, plusIsSpace: Bool, slash: UInt8 = .slash
    ) -> Int {
        var read: Int = 0
        var written: Int = 0
        var escapedBits: UInt8 = 0
        var hasSlash: Bool = false
        while read < piece.count {
            var byte: UInt8 = piece[read]
            read &+= 1
            if byte == .percent, read &+ 1 < piece.count, let value = UInt8(hex: piece[read], piece[read &+ 1]) {
                byte = value
                read &+= 2
                escapedBits |= byte
                hasSlash = hasSlash || byte == .slash
            } else if byte == .plus, plusIsSpace {
                byte = 0x20
            }
            output[written] = byte
            written &+= 1
        }
        guard escapedBits < 0x80 || Bytes(start: output, count: written).isUTF8 else {
            for index in 0..<piece.count { output[index] = plusIsSpace && piece[index] == .plus ? 0x20 : piece[index] }
            return piece.count
        }
        if hasSlash {
            for index in 0..<written where output[index] == .slash { output[index] = slash }
        }
        return written
    }

    /// Decodes segments one by one, so that a fault in one leaves the others decoded. Returns how many bytes it wrote.
    static func decode(segments path: Bytes, into output: UnsafeMutablePointer<UInt8>) -> Int {
        var read = 0
        var written = 0
        while read < path.count {
            // Copy up to the segment that holds the next escape, then decode that segment.
            let escape = path.find(.percent, from: read)
            var start = escape
            while escape < path.count, start > read, path[start - 1] != .slash { start -= 1 }
            (output + written).update(from: path.start + read, count: start - read)
            written += start - read
            read = path.find(.slash, from: escape)
            written += decode(path.part(start, read), into: output + written, plusIsSpace: false, slash: .escapedSlash)
        }
        return written
    }

    /// Decodes a host and lowers its letters. Returns how many bytes it wrote.
    static func decode(host: Bytes, into output: UnsafeMutablePointer<UInt8>) -> Int {
        let count = decode(host, into: output, plusIsSpace: false, slash: .escapedSlash)
        for index in 0..<count { output[index] = output[index].lowercased }
        return count
    }
}
