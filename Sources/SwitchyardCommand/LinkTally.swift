import SwitchyardTraffic

/// Counts how often each link with a finding occurs. It keeps a limited number, so that a list of any
/// length takes bounded memory.
struct LinkTally<Finding> {
    struct Entry {
        /// As `[METHOD ]URL`.
        let link: String
        let finding: Finding
        var count: Int = 0
    }

    private static var linkLimit: Int { 10_000 }
    private static var byteLimit: Int { 16 << 20 }

    private var entries: [Entry] = []
    private var places: [[UInt8]: Int] = [:]
    private var byteCount: Int = 0
    private var unlistedCount: Int = 0

    /// The most frequent first, and otherwise in the order of the list.
    var ranked: [Entry] { entries.sorted { $0.count > $1.count } }

    /// What to say if some links were past the limit.
    var note: String? {
        unlistedCount == 0
            ? nil : "only the first \(entries.count) links are listed; others occur \(counted(unlistedCount, "time"))"
    }

    mutating func add(_ url: ListedURL, _ finding: Finding) {
        let key = Array(url.text.utf8)
        if places[key] == nil, entries.count < Self.linkLimit, byteCount < Self.byteLimit {
            places[key] = entries.count
            entries.append(Entry(link: url.text, finding: finding))
            byteCount += key.count
        }
        if let place = places[key] { entries[place].count += 1 } else { unlistedCount += 1 }
    }
}
