// The scans that every link from outside an app goes through.
extension String {
    /// Whether the UTF-8 starts with one of these lists of bytes.
    package func startsWithAny(of starts: [[UInt8]]) -> Bool {
        withBytes { mine in
            starts.contains { start in
                start.count <= mine.count && start.withUnsafeBufferPointer { mine.part(0, $0.count).equals(Bytes($0)) }
            }
        }
    }

    /// Whether it is all printable ASCII, without a backslash.
    package var isPrintableWithoutBackslash: Bool {
        withBytes { bytes in
            guard bytes.count >= 8 else { return bytes.allSatisfy { $0 &- 0x20 < 0x5F && $0 != .backslash } }
            let ones: UInt64 = 0x0101_0101_0101_0101
            // One of the three terms has its top bit set for a byte below 0x20, above 0x7E, or equal to a backslash.
            func marks(_ word: UInt64) -> UInt64 {
                (word &- ones &* 0x20) | (word &+ ones) | ((word ^ ones &* UInt64(UInt8.backslash)) &- ones)
            }
            var all = marks(bytes.word(at: bytes.count - 8))
            for index in 0..<bytes.count / 8 { all |= marks(bytes.word(at: 8 &* index)) }
            return all & (ones &* 0x80) == 0
        }
    }

    /// Whether a piece between slashes or backslashes is `.` or `..`; in escaped text, once it is decoded.
    package func hasDotSegment(in range: Range<Int>? = nil, isEscaped: Bool) -> Bool {
        withBytes { $0.checkedPart(range ?? 0..<$0.count).hasDotSegment(isEscaped: isEscaped) }
    }
}
