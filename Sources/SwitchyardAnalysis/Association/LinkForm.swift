/// The links of a variant that have the same slashes at their ends.
///
/// Apple ignores those slashes, so searches leave them out: they run over the words of `allPaths`. A link with more
/// than one slash at an end counts only if the pattern has those slashes.
struct LinkForm {
    /// The empty word, which stands for the root, and the paths that have one slash at the start and none at the end.
    static let allPaths: Language = Language(
        .alternation([
            .word([]), .sequence([.word([.separator]), .set(.anyScalar)]),
            .sequence([.word([.separator]), .set(.anyScalar), .run(of: .anything), .set(.anyScalar)]),
        ]))

    /// Those with no empty segment, which make better examples.
    static let tidyPaths: Language = Language(
        .repeated(.sequence([.word([.separator]), .run(of: .anyScalar, min: 1)]), min: 1, max: nil))

    /// How many slashes a link has besides those of its word.
    struct Slashes: Equatable {
        var before: Int = 0
        var after: Int = 0

        func added(to path: Word) -> Word {
            Word(repeating: .separator, count: before) + path + Word(repeating: .separator, count: after)
        }
    }

    /// Only those of its words count that are also in `allPaths`.
    let paths: Language
    let slashes: Slashes
}

extension RouteVariant {
    /// The segments without the empty ones at either end.
    var innerSegments: ArraySlice<PatternPart> {
        var inner = segments[...]
        while inner.last?.pieces.isEmpty == true { inner.removeLast() }
        return inner.drop(while: \.pieces.isEmpty)
    }

    /// The slashes that the pattern has around `innerSegments`.
    var outerSlashes: LinkForm.Slashes {
        let inner = innerSegments
        return LinkForm.Slashes(before: inner.startIndex, after: segments.count - inner.endIndex)
    }

    var linkForms: [LinkForm] {
        let paths = Language(path: innerSegments)
        let whole = LinkForm(paths: paths, slashes: outerSlashes)
        guard whole.slashes.after == 0, let upper = paths.upper.droppingLastSeparator else { return [whole] }
        let shorter =
            paths.isExact
            ? Language(upper) : Language(lower: paths.lower.droppingLastSeparator ?? .nothing, upper: upper)
        return [whole, LinkForm(paths: shorter, slashes: LinkForm.Slashes(before: whole.slashes.before, after: 1))]
    }

    /// An expression for the paths of all its forms, and perhaps more.
    var linkPaths: Expression { .alternation(linkForms.map(\.paths.upper)) }
}
