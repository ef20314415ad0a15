import SwitchyardMatcher

/// Links that the file sends to the app and no route takes.
extension AssociationCheck {
    func unroutedFinding(for index: Int) -> AssociationFinding? {
        let rule = rules[index]
        let tails = tails(of: rule)
        var isOpen = tails.isEmpty
        var loose: String?
        for tail in tails {
            let search = unroutedLink(of: index, tail: tail, sparingWildcards: false)
            isOpen = isOpen || search.isUnknown
            guard let link = search.example else { continue }
            loose = loose ?? link
            guard let stray = unroutedLink(of: index, tail: tail, sparingWildcards: true).example else { continue }
            if rule.isApproximate {
                isOpen = true
                continue
            }
            return AssociationFinding(
                kind: .unrouted, place: rule.place, url: stray,
                message: "the rule \(rule.text) opens the app for a link that no route takes")
        }
        if let loose, !rule.isApproximate {
            let message =
                "the rule \(rule.text) also opens the app for a link that no route takes: "
                + "Apple's wildcards do not express the constraint, segment or condition that they stand for"
            return AssociationFinding(kind: .wildcard, place: rule.place, url: loose, message: message)
        }
        guard isOpen || loose != nil else { return nil }
        let message = "could not judge whether a route takes every link of the rule \(rule.text)"
        return AssociationFinding(kind: .unjudged, place: rule.place, message: message)
    }

    /// - Parameter sparingWildcards: Whether to pass over a link that a route of this rule would take if its parameters
    ///   accepted any text.
    private func unroutedLink(of index: Int, tail: LinkTail, sparingWildcards: Bool) -> SearchResult<String> {
        let own = rules[index].path.expression
        func judge(_ path: Word) -> WordSearch.Verdict<String> {
            let matching = matchingRules(path: path, tail: tail)
            guard let deciding = matching.first, deciding <= index else { return .skip }
            guard deciding == index else {
                // An exclusion that matches too is usually wider, and saves many rounds.
                let wider = matching.last { $0 < index && rules[$0].excludes }
                return .ruleOut([rules[wider ?? deciding].path.expression])
            }
            if let verdict = verdict(ifRouted: path, tail: tail, slashes: [.init(), .init(after: 1)]) {
                return verdict
            }
            let written = path.escaped(in: .path)
            let near = routes.byOutline.candidates(path: written, tail: tail).map { site.variants[$0] }
            let unusual = near.filter { $0.outerSlashes.before > 0 || $0.outerSlashes.after > 1 }.flatMap(\.linkForms)
            if let verdict = verdict(ifRouted: path, tail: tail, slashes: unusual.map(\.slashes)) { return verdict }

            let link = site.link(path: path, tail: tail)
            guard sparingWildcards else { return .take(link) }
            let served = near.first { variant in
                LinkOutline.widest(variant).matches(path: written, tail: tail)
                    && !WordSearch.shortest(in: [variant.linkPaths, own]).isImpossible
            }
            return served.map { .ruleOut([LinkOutline.widest($0).path.expression]) } ?? .take(link)
        }
        let search = WordSearch.first(in: [Language(own), LinkForm.allPaths], judge: judge)
        guard search.example != nil else { return search }
        let tidy = WordSearch.first(in: [Language(own), LinkForm.tidyPaths], judge: judge)
        return tidy.example != nil ? tidy : search
    }

    /// Rules out the paths of the route that takes this path with one of these sets of slashes. Nil if none does.
    private func verdict(ifRouted path: Word, tail: LinkTail, slashes: [LinkForm.Slashes]) -> WordSearch.Verdict<
        String
    >? {
        for slashes in slashes {
            switch site.lookup(site.link(path: slashes.added(to: path), tail: tail)) {
            case .matched(let match):
                return .ruleOut(site.routes.variants(of: match.value).flatMap(\.linkForms).map(\.paths.lower))
            case .refused: return .skip
            case .notFound, .methodNotAllowed: continue
            }
        }
        return nil
    }

    /// The tails to try: the least that the rule accepts, then others with a value that some route refuses.
    private func tails(of rule: LinkRule) -> [LinkTail] {
        var tails = rule.leastTail().map { [$0] } ?? []
        for item in rule.queryItems where item.value.literal == nil {
            let glob = item.value.expression(for: .queryItem)
            let taken = routes.queryValues.values(for: item.name, near: rule.path.expression.affixes).map(
                \.language.upper)
            for refused in [taken] + taken.map({ [$0] }) {
                guard let value = WordSearch.shortest(in: [glob], outside: refused).example else { continue }
                if let tail = rule.leastTail(with: [item.name: value]), !tails.contains(tail) { tails.append(tail) }
            }
        }
        return tails
    }
}
