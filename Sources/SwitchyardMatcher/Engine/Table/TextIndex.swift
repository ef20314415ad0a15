/// Maps a whole text to a number in one step: ASCII of up to fifteen bytes, or any bytes from sixteen up to 64.
/// A caller has a slower way to the same answer, so a text whose bucket is full is simply left out.
struct TextIndex {
    /// Collects the texts end to end, each as a `Record` and its bytes.
    struct Builder {
        fileprivate var hashes: [(hash: UInt64, offset: UInt32)] = []
        /// No record starts at zero, which marks an empty entry.
        fileprivate var records: [UInt8] = Array(repeating: 0, count: Record.size)

        var isEmpty: Bool { hashes.isEmpty }

        /// Ignores text that the index cannot hold.
        mutating func add(_ text: [UInt8], number: UInt32) {
            guard text.count <= TextIndex.longest, let offset = UInt32(exactly: records.count) else { return }
            text.withBytes { text in
                let words = SmallString.words(ofASCII: text)
                guard words != nil || text.count >= 16 else { return }
                hashes.append((words.map { TextIndex.mix($0.low, $0.high) } ?? TextIndex.hash(long: text), offset))
                records.makeRoom(for: Record.size + TextIndex.longest)
                withUnsafeBytes(of: Record(number: number, count: UInt32(text.count))) { records += $0 }
                if let words { withUnsafeBytes(of: words) { records += $0 } } else { records += text.buffer }
            }
        }
    }

    /// Followed by the text, or by the words of a short one.
    fileprivate struct Record {
        let number: UInt32
        let count: UInt32

        static var size: Int { MemoryLayout<Record>.size }
    }

    private struct Entry {
        var tag: UInt32 = 0
        /// Of the record; zero in an empty entry.
        var offset: UInt32 = 0
    }

    static var longest: Int { 64 }

    private let buckets: UnsafePointer<(Entry, Entry)>
    private let records: UnsafeRawPointer
    private let shift: UInt64

    init(_ builder: Builder, in arena: Arena) {
        // A small table is made sparser, which costs little, so that it hardly ever leaves anything out.
        let count = builder.hashes.count
        let bits = max(Int.bitWidth - (count * (count <= 128 ? 4 : 2)).leadingZeroBitCount, 1)
        let buckets = arena.allocate((Entry, Entry).self, count: 1 << bits)
        buckets.initialize(repeating: (Entry(), Entry()), count: 1 << bits)
        shift = UInt64(64 - bits)
        for (hash, offset) in builder.hashes {
            let bucket = buckets + Int(hash >> shift)
            let entry = Entry(tag: UInt32(truncatingIfNeeded: hash), offset: offset)
            if bucket.pointee.0.offset == 0 { bucket.pointee.0 = entry } else { bucket.pointee.1 = entry }
        }
        self.buckets = UnsafePointer(buckets)
        records = UnsafeRawPointer(arena.store(contentsOf: builder.records))
    }

    @inline(__always)
    subscript(words: SmallString.Words) -> UInt32? {
        guard let (record, text) = candidate(for: Self.mix(words.low, words.high)) else { return nil }
        let stored = text.loadUnaligned(as: SmallString.Words.self)
        return (stored.low ^ words.low) | (stored.high ^ words.high) | UInt64(record.count &>> 4) == 0
            ? record.number : nil
    }

    /// The text has at least sixteen bytes.
    @inline(__always)
    subscript(long text: Bytes) -> UInt32? {
        guard let (record, stored) = candidate(for: Self.hash(long: text)) else { return nil }
        return Int(truncatingIfNeeded: record.count) == text.count && Chunks(text).equals(stored) ? record.number : nil
    }

    @inline(__always)
    private func candidate(for hash: UInt64) -> (Record, text: UnsafeRawPointer)? {
        let (first, second) = buckets[Int(truncatingIfNeeded: hash &>> shift)]
        let tag = UInt32(truncatingIfNeeded: hash)
        let other = Vector.select(ifZero: UInt64(second.tag ^ tag), UInt(second.offset), else: 0)
        let offset = Vector.opaque(Vector.select(ifZero: UInt64(first.tag ^ tag), UInt(first.offset), else: other))
        guard offset != 0 else { return nil }
        let record = records + Int(bitPattern: offset)
        return (record.loadUnaligned(as: Record.self), record + Record.size)
    }

    /// Samples three words, which is all of a text of up to 24 bytes.
    @inline(__always)
    private static func hash(long text: Bytes) -> UInt64 {
        let middle = text.word(at: text.count &>> 1 &- 4)
        return mix(
            text.word(at: 0) &+ (middle &<< 29 | middle &>> 35),
            text.word(at: text.count &- 8) &+ UInt64(truncatingIfNeeded: text.count))
    }

    @inline(__always)
    private static func mix(_ first: UInt64, _ second: UInt64) -> UInt64 {
        let product = (first ^ 0xA076_1D64_78BD_642F).multipliedFullWidth(by: second ^ 0x9E37_79B9_7F4A_7C15)
        return product.high ^ product.low
    }
}
