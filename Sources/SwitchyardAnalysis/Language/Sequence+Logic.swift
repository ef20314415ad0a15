extension Sequence {
    /// Like `allSatisfy`, where nil means unknown: false if a test is false, and otherwise nil if one is nil.
    func allHold(_ test: (Element) -> Bool?) -> Bool? {
        var result: Bool? = true
        for element in self {
            switch test(element) {
            case false?: return false
            case nil: result = nil
            case true?: break
            }
        }
        return result
    }

    /// Like `contains(where:)`, where nil means unknown: true if a test is true, and otherwise nil if one is nil.
    func anyHolds(_ test: (Element) -> Bool?) -> Bool? {
        allHold { test($0).map(!) }.map(!)
    }

    /// Of the elements that have the same key, the first.
    func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}

extension Sequence where Element: Hashable {
    var distinct: [Element] { distinct { $0 } }
}
