import SwitchyardRegex

/// Tells in one pass over a segment which of many sibling regexes is the first to accept it.
struct SiblingAutomaton {
    /// The places of its members among the regexes that were offered.
    let members: Range<Int>
    let table: DFATable
    /// For each member, the next that is worth trying if the routes below it fail. Following these from the first member
    /// that accepts a segment reaches all the others that do.
    let fallbacks: [Int?]

    /// Fewer are tried one by one as quickly.
    static var fewestMembers: Int { 4 }
    private static var mostMembers: Int { 4096 }

    /// Automata for runs of the regexes. Those that make too large a table together are halved, and at last left out.
    static func covering(_ regexes: ArraySlice<RegexSyntax>) -> [SiblingAutomaton] {
        guard regexes.count >= fewestMembers else { return [] }
        if regexes.count <= mostMembers, let table = DFATable(siblings: Array(regexes)) {
            return [SiblingAutomaton(members: regexes.indices, table: table)]
        }
        let middle = regexes.startIndex + regexes.count / 2
        return covering(regexes[..<middle]) + covering(regexes[middle...])
    }

    private init(members: Range<Int>, table: DFATable) {
        self.members = members
        self.table = table
        var rivals = [Set<Int>](repeating: [], count: members.count)
        for accepted in table.accepted where accepted.count > 1 { rivals[accepted[0]].formUnion(accepted.dropFirst()) }
        // A member falls back to its nearest rival. Its other rivals are added to that one's, so they are still reached.
        fallbacks = rivals.indices.map { member in
            var own: Set<Int> = []
            swap(&own, &rivals[member])
            guard let next = own.min() else { return nil }
            own.remove(next)
            own.formUnion(rivals[next])
            rivals[next] = own
            return next
        }
    }
}
