/// Why a lookup has no winner. Its raw value stands in place of a rank.
enum Failure: Int {
    case notFound = -1
    case otherMethod = -2
    case tooLong = -3
    case tooMuchWork = -4
    case invalidUTF8 = -5
    case hazardousValue = -6
}

/// The outcome of a lookup, small enough to come back in registers. It points into the lookup's `Workspace`.
@usableFromInline
struct LookupResult {
    /// What is unusual about a match.
    @usableFromInline
    struct Notes: OptionSet {
        @usableFromInline let rawValue: Int

        @inlinable
        init(rawValue: Int) { self.rawValue = rawValue }

        /// The values are in the workspace's list, and not cut out at its bounds.
        @inlinable static var isListed: Notes { Notes(rawValue: 1 << 8) }
        /// The text is in borrowed memory, which the workspace must give back.
        @inlinable static var isBorrowed: Notes { Notes(rawValue: 1 << 9) }
        /// The text differs from the URL as typed by the workspace's `escapes`.
        static var hasEscapes: Notes { Notes(rawValue: 1 << 10) }
        /// The text differs in some other way, so a value's place says nothing about the URL as typed.
        static var isChanged: Notes { Notes(rawValue: 1 << 11) }
        /// The URL matched with the last slash of its path removed, or with one added.
        static var isOtherSlash: Notes { Notes(rawValue: 1 << 12) }
    }

    /// The winner's rank, or a `Failure`.
    @usableFromInline let rank: Int
    @usableFromInline let plan: CapturePlan.Reference
    /// The decoded URL. Nil if there is no parameter to read.
    @usableFromInline let text: UnsafePointer<UInt8>?
    /// The number of named parameters, with the notes above it.
    @usableFromInline let bits: Int

    @inlinable var count: Int { bits & 255 }
    @inlinable var hasNotes: Bool { bits > 255 }

    /// Whether it has any of these notes.
    @inlinable @inline(__always)
    func has(_ notes: Notes) -> Bool { bits & notes.rawValue != 0 }
}

extension LookupResult {
    @inline(__always)
    init(_ failure: Failure) {
        self.init(rank: failure.rawValue, plan: CapturePlan.Reference(bits: 0), text: nil, bits: 0)
    }

    @inline(__always)
    init(_ rank: Rank, plan: CapturePlan.Reference, count: Int, text: UnsafePointer<UInt8>?, notes: Notes) {
        self.init(rank: Int(rank.place), plan: plan, text: text, bits: count | notes.rawValue)
    }
}
