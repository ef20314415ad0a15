extension DraftTree {
    /// False only if a draft cannot accept a path whose next segment is this text. A search that comes back from the
    /// literal with that text need not try such a sibling.
    func mayAccept(_ alternative: Int, literal text: Bytes, programs: [Program]) -> Bool {
        let draft: Draft = drafts[alternative]
        let isOneSegment: Bool = draft.segments.first == draft.segments.last
        switch (draft.label.edge, draft.label.role) {
        case (.literal, _):
            return text.count == draft.label.length
        case (.plain, _):
            return text.count > 0
        case (.program, _):
            let program: Program = programs[Int(draft.payload)]
            guard text.starts(with: program.prefix) else { return false }
            guard isOneSegment, let last = program.steps.last else { return true }
            let end: Int = text.count - last.following.count
            guard program.prefix.count + last.test.pointee.minimum <= end,
                text.dropFirst(end).elementsEqual(last.following)
            else {
                return false
            }
            // Where case is ignored, the literal also stands for its capitals, and a constraint may take only those.
            return program.steps.count > 1
                || text.part(program.prefix.count, end).allSatisfy {
                    last.test.pointee.alphabet[Int($0)] || program.ignoresCase && $0.isLetter
                }
        case (_, .byPrefix), (_, .bySuffix):
            guard isOneSegment else { return true }
            let length: Int = Int(draft.label.length)
            let start: Int = draft.label.role == .byPrefix ? 0 : text.count - length
            return length <= text.count
                && hasChild(alternative, literal: text.part(start, start + length), role: .group)
        default:
            return true
        }
    }
}
