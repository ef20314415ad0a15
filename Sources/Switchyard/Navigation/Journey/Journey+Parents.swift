// The screens beneath one whose stack is rebuilt.
extension Journey {
    /// The longest chain of parents that is rebuilt.
    fileprivate static let parentLimit: Int = 64

    /// Whether a screen has parents, all in its source's reach, and the window has stacks to lay them in.
    func canRebuild(_ screen: Resolution?) -> Bool {
        guard let screen, case let parents = screen.declaredParents, !parents.isEmpty else { return false }
        return parents.allSatisfy { passage(forParent: $0, from: screen.request.source) != nil }
            && parts.presenter.tree.layers.prefix(1).flatMap(\.stacks).allSatisfy { $0.kind == .navigation }
    }

    /// Asks the guards of each parent, the nearest first, and gives the parents with the lowest first.
    func admitParents(of child: Resolution) async throws -> [Resolution] {
        var chain = [child]
        while let route = chain[0].request.route?.declaredParent {
            let parent = try await admit(parent: route, from: child.request.source)
            guard chain.count <= Self.parentLimit, !chain.contains(where: { $0.key == parent.key }) else {
                let trail = (chain.reversed() + [parent]).map { $0.canonicalURL ?? "?" }
                throw RoutingError(.redirectLoop, "the chain of parents does not end", trail: trail)
            }
            chain.insert(parent, at: 0)
        }
        return chain.dropLast()
    }

    private func admit(parent route: any Route, from source: Source) async throws -> Resolution {
        let name = "the parent \(type(of: route))"
        guard let way = passage(forParent: route, from: source) else {
            throw RoutingError(.notExposed, "\(name) is neither open nor exposed to the source \(source)")
        }
        do {
            return try await concluding(way.passage) {
                try await gatekeeper.admitToRoute(way.passage, allowing: way.leeway)
            }
        } catch {
            throw RoutingError(wrapping: error, as: .cannotShow, from: name)
        }
    }

    /// The passage on which a parent meets its guards. It has the request's source, since its values come from there.
    ///
    /// A parent that is hidden from that source will do only if it is open already, because the request then reaches
    /// nothing new. Its guards see its own request, and may not redirect, since that could reach a hidden screen.
    private func passage(forParent route: any Route, from source: Source)
        -> (passage: Passage, leeway: Gatekeeper.Leeway)?
    {
        let passage = Passage(Destination(route), source: source, in: parts.router)
        do {
            _ = try passage.locate()
        } catch {
            // Any other error is left for later, since a guard may still redirect the parent to a route that exists.
            guard error.code == .notExposed else { return (passage, .all) }
            guard let url = try? parts.router.url(for: route) else { return nil }
            let open = parts.presenter.tree.screens.compactMap { parts.screens[$0.id]?.resolution }
            let own = (open + parts.tabs.firstScreens.compactMap(\.home)).first { $0.canonicalURL == url }
            return own.map { (.again($0, in: parts.router), .detours) }
        }
        return (passage, .all)
    }
}

extension Resolution {
    /// Its parents as their routes name them, the nearest first, before any guard has had its say.
    var declaredParents: [any Route] {
        guard let route = request.route else { return [] }
        return Array(sequence(first: route) { $0.declaredParent }.dropFirst().prefix(Journey.parentLimit))
    }
}
