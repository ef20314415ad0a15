#if canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#else
    import Darwin
#endif

/// Borrowed bytes. Whoever makes them keeps the memory alive; indices are checked in debug builds.
struct Bytes: IndexedBytes {
    let start: UnsafePointer<UInt8>
    let count: Int

    static var empty: Bytes { Bytes(start: ("" as StaticString).utf8Start, count: 0) }

    @inline(__always)
    init(start: UnsafePointer<UInt8>, count: Int) {
        self.start = start
        self.count = count
    }

    @inline(__always)
    init(_ buffer: UnsafeBufferPointer<UInt8>) {
        self.init(start: buffer.baseAddress ?? Self.empty.start, count: buffer.count)
    }

    var startIndex: Int { 0 }
    var endIndex: Int { count }
    var buffer: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: start, count: count) }
    var string: String { String(decoding: buffer, as: UTF8.self) }

    /// The bytes as a string. Making it from words is several times as quick for short ASCII.
    @inline(__always)
    func string(usingWords: Bool) -> String {
        if usingWords, let words = SmallString.words(ofASCII: self) { SmallString.string(words) } else { string }
    }

    @inline(__always)
    subscript(position: Int) -> UInt8 {
        assert(0 <= position && position < count)
        return start[position]
    }

    /// The bytes from one index up to another, indexed from zero.
    @inline(__always)
    func part(_ from: Int, _ to: Int) -> Bytes {
        assert(0 <= from && from <= to && to <= count)
        return Bytes(start: start + from, count: to &- from)
    }

    @inline(__always)
    func part(_ range: Range<Int>) -> Bytes { part(range.lowerBound, range.upperBound) }

    /// The same for a range that comes from outside the engine.
    func checkedPart(_ range: Range<Int>) -> Bytes {
        precondition(0 <= range.lowerBound && range.upperBound <= count)
        return part(range)
    }

    /// Eight bytes, the first of them lowest.
    @inline(__always)
    func word(at index: Int) -> UInt64 {
        assert(0 <= index && index + 8 <= count)
        return UnsafeRawPointer(start).word(at: index)
    }

    /// The first eight bytes, or all of them followed by zeros.
    @inline(__always)
    var firstWord: UInt64 {
        if count >= 8 { return word(at: 0) }
        if count >= 4 {
            let raw = UnsafeRawPointer(start)
            return raw.halfWord(at: 0) | raw.halfWord(at: count &- 4) &<< UInt64(truncatingIfNeeded: 8 &* (count &- 4))
        }
        func byte(_ index: Int) -> UInt64 { UInt64(self[index]) &<< UInt64(truncatingIfNeeded: 8 &* index) }
        return count > 0 ? byte(0) | byte(count &>> 1) | byte(count &- 1) : 0
    }

    /// Asks `isUTF8` only if some byte is not ASCII. Up to 64 bytes of ASCII take no branch.
    @inline(__always)
    var isUTF8CheckingASCIIFirst: Bool {
        guard count >= 16 else {
            return (firstWord | (count > 8 ? word(at: count &- 8) : 0)) & 0x8080_8080_8080_8080 == 0 || isUTF8
        }
        var offset = 0
        repeat {
            guard Chunks(self, from: offset).isASCII else { return isUTF8 }
            offset &+= 64
        } while offset < count
        return true
    }

    @inline(__always)
    func find(_ byte: UInt8, from: Int = 0) -> Int {
        guard from < count, let found = memchr(start + from, Int32(byte), count &- from) else { return count }
        return UnsafeRawPointer(found) - UnsafeRawPointer(start)
    }

    @inline(__always)
    func has(_ byte: UInt8) -> Bool { find(byte) < count }

    @inline(__always)
    func equals(_ other: Bytes) -> Bool { count == other.count && memcmp(start, other.start, count) == 0 }

    /// A hash of every byte. It is the same in every process, so that instruction counts repeat.
    @inline(__always)
    func hash(seed: UInt64) -> UInt64 {
        var state: UInt64 = seed.scrambled(with: UInt64(truncatingIfNeeded: count))
        for offset in stride(from: 0, to: count &- 8, by: 8) { state = state.scrambled(with: word(at: offset)) }
        return state.scrambled(with: count > 8 ? word(at: count &- 8) : firstWord)
    }
}

extension UInt64 {
    @inline(__always)
    func scrambled(with word: UInt64) -> UInt64 {
        let product: (high: UInt64, low: UInt64) =
            (self ^ word ^ 0xA076_1D64_78BD_642F).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return product.high ^ product.low
    }
}

extension [UInt8] {
    @inline(__always)
    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result { withUnsafeBufferPointer { body(Bytes($0)) } }
}
