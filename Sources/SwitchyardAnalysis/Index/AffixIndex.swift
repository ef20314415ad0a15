/// Finds the sets of words that may overlap a given one, by their *affixes*: the text that all of a set's words start
/// with, and the text that they end with. A member is a set's index in the list given.
struct AffixIndex {
    /// For each member, its affixes. All members have the same number.
    let affixes: [[Word]]
    private let indexes: [WordIndex]

    init(_ affixes: [[Word]]) {
        self.affixes = affixes
        indexes = (affixes.first ?? []).indices.map { place in WordIndex(affixes.map { $0[place] }) }
    }

    /// The members below `limit` each of whose affixes agrees with the one given.
    func members(agreeingWith wanted: [Word], below limit: Int = .max) -> some Sequence<Int> {
        let choices = zip(indexes, wanted).map { $0.members(agreeingWith: $1) }
        let fewest = choices.min { $0.reduce(0) { $0 + $1.count } < $1.reduce(0) { $0 + $1.count } }
        return (fewest ?? []).lazy.joined().filter { $0 < limit && wanted.agree(with: affixes[$0]) }
    }
}

extension [Word] {
    /// Whether, at each place, one of the two words starts with the other.
    func agree(with others: [Word]) -> Bool {
        zip(self, others).allSatisfy { zip($0, $1).allSatisfy(==) }
    }
}

extension Expression {
    /// What every word starts with and, reversed, what it ends with.
    var affixes: [Word] { [affix(fromEnd: false).word, affix(fromEnd: true).word] }
}
