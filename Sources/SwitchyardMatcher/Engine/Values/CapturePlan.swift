/// Says where a route's parameters lie among the segments of a URL that matches it.
///
/// In memory it is this header, a slot for each parameter (the named ones first), and then the names. Most plans hold
/// only positions and names. Those are shared by the whole process and never freed, so a match can outlive its table
/// without touching a reference count. A plan that must run a program belongs to its table, and a match keeps its
/// `owner` alive.
@usableFromInline
struct CapturePlan: BitwiseCopyable {
    /// One parameter. Plans are told apart by their bytes, so it has no padding that the compiler adds.
    @usableFromInline
    struct Slot: BitwiseCopyable {
        enum Source: UInt8 {
            /// `segments`, less `prefix` and `suffix` bytes.
            case position
            /// What parameter number `step` of the `Program` at `test` takes of `segments`.
            case program
            /// The first value that satisfies the `QueryTest` at `test`.
            case query
        }

        /// The words of the name as a small string. If it is none, they are zeros, which no string's are.
        var nameWords: SmallString.Words = (0, 0)
        private var testAddress: UInt64 = 0
        @usableFromInline var cut: SegmentBounds.Cut = .unusable
        var segments: SegmentRange = SegmentRange(first: 0, last: 0)
        var prefix: UInt16 = 0
        var suffix: UInt16 = 0
        var step: UInt16 = 0
        /// The place among all the pattern's parameters.
        @usableFromInline var position: UInt16 = 0
        /// From the end of the slots.
        var nameOffset: UInt16 = 0
        var nameLength: UInt16 = 0
        var source: Source = .position
        private var padding: (UInt8, UInt8, UInt8) = (0, 0, 0)

        var test: UnsafeRawPointer? {
            get { UnsafeRawPointer(bitPattern: UInt(truncatingIfNeeded: testAddress)) }
            set { testAddress = UInt64(UInt(bitPattern: newValue)) }
        }
    }

    /// A plan's address, which is a multiple of sixteen, with the lowest bit set if it has an owner.
    @usableFromInline
    struct Reference: Sendable {
        @usableFromInline let bits: UInt

        @inlinable
        init(bits: UInt) { self.bits = bits }

        /// The plan of every route without parameters.
        static let empty: Reference = {
            let plan = UnsafeMutableRawPointer.allocate(byteCount: MemoryLayout<CapturePlan>.size, alignment: 16)
            plan.initializeMemory(
                as: CapturePlan.self,
                to: CapturePlan(count: 0, namedCount: 0, usesStringWords: false, isAllCuts: true, readsQuery: false))
            return Reference(bits: UInt(bitPattern: plan))
        }()

        @inlinable @inline(__always)
        var header: UnsafePointer<CapturePlan> { UnsafePointer(bitPattern: bits & ~1).unsafelyUnwrapped }

        @inlinable @inline(__always)
        var firstSlot: UnsafePointer<Slot> { UnsafeRawPointer(header + 1).assumingMemoryBound(to: Slot.self) }

        @inlinable var hasOwner: Bool { bits & 1 != 0 }

        @usableFromInline @_effects(releasenone)
        func owner() -> AnyObject? {
            UnsafeRawPointer(bitPattern: UInt(header.pointee.ownerAddress)).map {
                Unmanaged.fromOpaque($0).takeUnretainedValue()
            }
        }
    }

    let count: UInt16
    let namedCount: UInt16
    /// See `TreeOptions`.
    let usesStringWords: Bool
    /// Whether every parameter has a usable cut.
    let isAllCuts: Bool
    /// Whether some parameter is in the query.
    let readsQuery: Bool
    private let padding: UInt8 = 0
    /// As wide on every platform, which keeps the slots aligned.
    var ownerAddress: UInt64 = 0
}

extension CapturePlan.Reference {
    @inline(__always)
    var slots: UnsafeBufferPointer<CapturePlan.Slot> {
        UnsafeBufferPointer(start: firstSlot, count: Int(header.pointee.count))
    }

    @inline(__always)
    var namedSlots: UnsafeBufferPointer<CapturePlan.Slot> {
        UnsafeBufferPointer(start: firstSlot, count: Int(header.pointee.namedCount))
    }

    /// The number of named parameters, if the bounds that a walk writes give every value.
    var cutCount: Int? { header.pointee.isAllCuts ? namedSlots.count : nil }

    @inline(__always)
    func nameBytes(at index: Int) -> Bytes {
        let names = UnsafeRawPointer(firstSlot + slots.count).assumingMemoryBound(to: UInt8.self)
        return Bytes(start: names + Int(slots[index].nameOffset), count: Int(slots[index].nameLength))
    }

    @usableFromInline
    func name(at index: Int) -> String {
        let words = namedSlots[index].nameWords
        return words.high != 0 ? SmallString.string(words) : nameBytes(at: index).string
    }

    @usableFromInline @_effects(releasenone)
    func index(named name: String) -> Int? {
        index(byWordsOf: name) ?? name.withBytes { name in namedSlots.indices.first { nameBytes(at: $0).equals(name) } }
    }

    /// Finds only names that are small strings, and none unless the layout of strings is known.
    @inline(__always)
    func index(byWordsOf name: String) -> Int? {
        guard header.pointee.usesStringWords else { return nil }
        let words = SmallString.words(of: name)
        for index in namedSlots.indices {
            let stored = namedSlots[index].nameWords
            if (stored.low ^ words.low) | (stored.high ^ words.high) == 0 { return index }
        }
        return nil
    }

    /// Bytes that are UTF-8, as a string.
    @inline(__always)
    func string(_ bytes: Bytes) -> String { bytes.string(usingWords: header.pointee.usesStringWords) }
}
