import SwitchyardMatcher
import SwitchyardTooling

/// The routes before or after a change. Each value is the route's index among all of them.
package struct ComparedRoutes {
    let all: [RouteEntry<Int>]
    /// Those that are left when every `when:` test declines.
    let unconditional: [RouteEntry<Int>]

    package init<Value>(_ entries: [RouteEntry<Value>], isConditional: (Value) -> Bool) {
        all = RouteEntry.numbered(entries)
        unconditional = all.filter { !isConditional(entries[$0.value].value) }
    }

    package init(_ file: RouteFile) {
        self.init(file.entries(withPriorities: true)) { file.routes[$0].isConditional }
    }

    /// The pairs of tables to compare: all routes and, if any has a `when:` test, those without one.
    func tables(against new: ComparedRoutes) -> [(old: [RouteEntry<Int>], new: [RouteEntry<Int>])] {
        let hasTests = unconditional.count < all.count || new.unconditional.count < new.all.count
        return [(all, new.all)] + (hasTests ? [(unconditional, new.unconditional)] : [])
    }
}
