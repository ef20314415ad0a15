#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import UIKit

    // A view controller can stand for its screen in a request. These overloads are disfavoured, so that an app's
    // controller that is a `ScreenHandle` goes on being taken as one.
    extension Navigator {
        /// The navigator of the window that the user works in; nil if the app keeps no navigator alive.
        ///
        /// A window whose scene is active comes first, then one in the foreground, and among equals a key window and
        /// then the newest. With two windows side by side, ``of(_:)`` is the one that cannot choose wrongly.
        public static var active: Navigator? {
            func rank(_ window: UIWindow?) -> Int {
                guard let window else { return 0 }
                let state = window.windowScene?.activationState
                return (state == .foregroundActive ? 5 : state == .foregroundInactive ? 3 : 1)
                    + (window.isKeyWindow ? 1 : 0)
            }
            let connected = LiveHosts.all.filter { $0.connection?.navigator != nil }
            return connected.max { rank($0.window) < rank($1.window) }?.connection?.navigator
        }

        /// The navigator whose host shows a controller: a screen, a child of one, or a container.
        ///
        /// Throws `cannotShow` for a controller that has not been shown yet, has left, or is in a window without one.
        public static func of(_ controller: UIViewController) throws(RoutingError) -> Navigator {
            if let navigator = try? LiveHosts.screen(of: controller).connection.navigator { return navigator }
            for outer in sequence(first: controller, next: { $0.parent ?? $0.presentingViewController }) {
                for host in LiveHosts.all where host.rootController === outer {
                    if let navigator = host.connection?.navigator { return navigator }
                }
            }
            throw RoutingError(outsideTree: controller, of: "any navigator")
        }

        /// The screen that a controller is, or is a child of, with its URL and route.
        ///
        /// A navigation or tab bar controller stands for the screen that it shows. Throws `cannotShow` for a
        /// controller that is in none of this navigator's screens.
        public func screen(of controller: UIViewController) throws(RoutingError) -> ScreenTree.Entry {
            try LiveHosts.screen(of: controller, in: self).entry
        }

        /// Goes back to a controller's screen, which lies between the root and the visible one.
        @_disfavoredOverload
        public func back(
            to controller: UIViewController, animated: Bool = true, transition name: String? = nil
        ) async throws(RoutingError) {
            let entry = try screen(of: controller)
            try await back(to: .screen(entry), animated: animated, transition: name)
        }

        /// Tells the screen of a controller that the app has shown itself which route it shows, and gives its handle.
        ///
        /// The controller may be about to appear, as a segue's destination is. This returns when it has appeared, and
        /// throws `cannotShow` if it does not.
        @discardableResult @_disfavoredOverload
        public func adopt<R: Route>(
            _ controller: UIViewController, as route: R
        ) async throws(RoutingError) -> Screen<R> {
            let host = LiveHosts.all.first { $0.connection?.navigator === self }
            if (try? screen(of: controller)) == nil, let tracker = host?.tracker {
                await tracker.watch.nextFrames()
                await tracker.settle()
            }
            let entry = try screen(of: controller)
            return try await adopt(entry, as: route)
        }
    }

    extension Options {
        /// Creates options for a request that comes from a controller's screen. Throws `cannotShow` if it is in none.
        @MainActor @_disfavoredOverload
        public init(
            launch: Launch? = nil, reuse: Reuse? = nil, from controller: UIViewController, tab: Tab? = nil,
            popTo: Anchor? = nil, animated: Bool? = nil, transition: String? = nil
        ) throws(RoutingError) {
            self.init(launch: launch, reuse: reuse, tab: tab, popTo: popTo, animated: animated, transition: transition)
            from = try LiveHosts.screen(of: controller).entry.id
        }
    }

    extension Options.Anchor {
        /// The screen that a controller is, or is a child of. Throws `cannotShow` if it is in none.
        @MainActor @_disfavoredOverload
        public static func screen(_ controller: UIViewController) throws(RoutingError) -> Options.Anchor {
            .screen(try LiveHosts.screen(of: controller).entry)
        }
    }

    extension RoutingError {
        @MainActor init(outsideTree controller: UIViewController, of navigator: String) {
            self.init(
                .cannotShow,
                "this \(type(of: controller)) is in no screen of \(navigator); it has not been shown yet, or has left")
        }
    }
#endif
