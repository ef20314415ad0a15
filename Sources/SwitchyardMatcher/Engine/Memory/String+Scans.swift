// The scans that every link from outside an app goes through.

/// A few texts that a string may start with.
package struct Beginnings: Sendable {
    /// Each text, after a byte that holds its length.
    private let packed: [UInt8]

    /// It leaves out texts of more than 255 bytes.
    init(_ texts: [String]) {
        packed = texts.flatMap { text in UInt8(exactly: text.utf8.count).map { [$0] + text.utf8 } ?? [] }
    }

    package func haveOne(of text: String) -> Bool {
        text.withLentBytes { text in
            packed.withBytes { packed in
                var start = 1
                while start < packed.count {
                    let count = Int(packed[start &- 1])
                    if count <= text.count, text.part(0, count).equals(packed.part(start, start &+ count)) {
                        return true
                    }
                    start &+= count &+ 1
                }
                return false
            }
        }
    }
}

extension ParsedURL {
    /// Whether it is all printable ASCII without a backslash, user info or a dot segment, as nearly every link is.
    package var isOrdinary: Bool {
        !hasUserInfo && text.withLentBytes { $0.isPrintableWithoutBackslash && !hasDotSegment(in: $0) }
    }

    /// The host counts, because it may become the first segment.
    package var hasDotSegment: Bool { text.withBytes(hasDotSegment(in:)) }

    @inline(__always)
    private func hasDotSegment(in url: Bytes) -> Bool {
        layout.host.count <= "%2E%2E".utf8.count && url.part(layout.host).hasDotSegment(isEscaped: true)
            || url.part(layout.path).hasDotSegment(isEscaped: true)
    }
}

extension Bytes {
    @inline(__always)
    var isPrintableWithoutBackslash: Bool {
        guard count >= 8 else { return allSatisfy { $0 &- 0x20 < 0x5F && $0 != .backslash } }
        let ones: UInt64 = 0x0101_0101_0101_0101
        // One of the three terms has its top bit set for a byte below 0x20, above 0x7E, or equal to a backslash.
        func marks(_ word: UInt64) -> UInt64 {
            (word &- ones &* 0x20) | (word &+ ones) | ((word ^ ones &* UInt64(UInt8.backslash)) &- ones)
        }
        var all = marks(word(at: count - 8))
        for index in 0..<count / 8 { all |= marks(word(at: 8 &* index)) }
        return all & (ones &* 0x80) == 0
    }
}

extension String {
    /// Whether a matcher refuses this decoded text as a value in a path: it holds NUL or a dot segment.
    package var isHazardousValue: Bool { withBytes { $0.has(0) || $0.hasDotSegment(isEscaped: false) } }
}
