/// Swift keeps up to fifteen bytes inside a string's own two words. Using the words directly spares a short URL, name
/// or value a trip through memory, and those of a longer string say where its bytes are. The layout is private, so it
/// is checked once at run time. Where the check fails, nothing looks at a string's words or makes a string from them.
enum SmallString {
    typealias Words = (low: UInt64, high: UInt64)

    static var capacity: Int { 15 }
    /// The bit of the second word that marks a small string.
    static var flag: UInt64 { 1 << 61 }

    static let hasKnownLayout: Bool = {
        let sample = [UInt8](1...15)
        let isExpected = (0...capacity).allSatisfy { count in
            let expected = sample.withBytes { words(ofASCII: $0.part(0, count)) }
            return expected.map { $0 == words(of: String(decoding: sample.prefix(count), as: UTF8.self)) } ?? false
        }
        let long = [
            String(repeating: "a", count: capacity + 1), String(repeating: "é", count: 40),
            "a literal that is not small",
        ]
        return isExpected
            && long.allSatisfy { string in
                let found = words(of: string)
                guard found.high & flag == 0, let bytes = nativeBytes(of: found) else { return false }
                return string.withBytes { $0.start == bytes.start && $0.count == bytes.count }
            }
    }()

    @inline(__always)
    static func words(of string: String) -> Words {
        #if _pointerBitWidth(_64) && _endian(little)
            unsafeBitCast(string, to: Words.self)
        #else
            (0, 0)
        #endif
    }

    /// The bytes of a string that is not small, unless another language or library holds them.
    @inline(__always)
    static func nativeBytes(of words: Words) -> Bytes? {
        guard words.low & 1 << 60 != 0 else { return nil }
        let address = UInt(truncatingIfNeeded: (words.high & (1 << 60 - 1)) &+ 32)
        return Bytes(
            start: UnsafePointer(bitPattern: address).unsafelyUnwrapped,
            count: Int(truncatingIfNeeded: words.low & (1 << 48 - 1)))
    }

    /// The layout must be known, and the words must be those of ASCII text.
    @inline(__always)
    static func string(_ words: Words) -> String {
        assert(hasKnownLayout && isASCII(words))
        #if _pointerBitWidth(_64) && _endian(little)
            return unsafeBitCast(words, to: String.self)
        #else
            preconditionFailure("the layout of String is known only on 64-bit little-endian platforms")
        #endif
    }

    @inline(__always)
    static func count(of words: Words) -> Int { Int(truncatingIfNeeded: words.high &>> 56) & 15 }

    @inline(__always)
    static func isASCII(_ words: Words) -> Bool { (words.low | words.high &<< 8) & 0x8080_8080_8080_8080 == 0 }

    /// Packs at most fifteen bytes as a small ASCII string is packed. It reads no string, so any platform may use it.
    @inline(__always)
    static func words(of bytes: Bytes) -> Words {
        let count = UInt64(truncatingIfNeeded: bytes.count)
        let rest = count > 8 ? bytes.word(at: bytes.count &- 8) &>> (8 &* (16 &- count)) : 0
        return (bytes.firstWord, rest | (0xE0 | count) &<< 56)
    }

    /// Packs a part of the sixteen bytes of `window`. It has no branch, because the lengths of values vary.
    @inline(__always)
    static func words(in window: Words, from start: Int, count length: Int) -> Words {
        assert(0 <= start && length <= capacity && start + length <= 16)
        let (offset, count) = (UInt64(truncatingIfNeeded: start), UInt64(truncatingIfNeeded: length))
        let first = Vector.select(ifZero: offset & 8, window.low, else: window.high)
        let low = first &>> (8 &* offset) | (window.high &<< 1) &<< ~(8 &* offset)
        // `partial` covers the bytes of the last word that is in use.
        let (partial, isLong) = (UInt64(1) &<< (8 &* count) &- 1, 0 &- count &>> 3)
        return (low & (partial | isLong), window.high &>> (8 &* offset) & partial & isLong | (0xE0 | count) &<< 56)
    }

    /// The words of a part of a string, if it is short ASCII and the string is small or native. The layout must be
    /// known.
    @inline(__always)
    static func words(ofASCIIIn string: String, from start: Int, to end: Int) -> Words? {
        defer { _fixLifetime(string) }
        var window = words(of: string)
        var offset = start
        guard end &- start <= capacity else { return nil }
        if window.high & flag == 0 {
            guard let text = nativeBytes(of: window), text.count >= 16 else { return nil }
            let first = min(start, text.count &- 16)
            window = (text.word(at: first), text.word(at: first &+ 8))
            offset = start &- first
        }
        let part = words(in: window, from: offset, count: end &- start)
        return isASCII(part) ? part : nil
    }

    @inline(__always)
    static func byte(at place: Int, in words: Words) -> UInt8 {
        let word = Vector.select(ifZero: UInt64(truncatingIfNeeded: place & 8), words.low, else: words.high)
        return UInt8(truncatingIfNeeded: word &>> UInt64(truncatingIfNeeded: 8 &* place))
    }

    @inline(__always)
    static func words(ofASCII bytes: Bytes) -> Words? {
        guard bytes.count <= capacity, case let words = words(of: bytes), isASCII(words) else { return nil }
        return words
    }
}
