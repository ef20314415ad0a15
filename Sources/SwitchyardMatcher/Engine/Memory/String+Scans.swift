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
        guard count >= 16 else { return allSatisfy { $0 &- 0x20 < 0x5F && $0 != .backslash } }
        var offset = 0
        repeat {
            let chunks = Chunks(self, from: offset)
            let controls = Vector.mask(chunks.least, atMost: 0x1F) | chunks.lanes(equalTo: 0x7F)
            guard chunks.isASCII, controls | chunks.lanes(equalTo: .backslash) == 0 else { return false }
            offset &+= 64
        } while offset < count
        return true
    }
}

extension String {
    /// Whether a matcher refuses this decoded text as a value in a path: it holds NUL or a dot segment.
    package var isHazardousValue: Bool { withBytes { $0.has(0) || $0.hasDotSegment(isEscaped: false) } }
}
