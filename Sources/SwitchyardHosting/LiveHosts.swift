#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import UIKit

    /// The hosts that exist, so that a view controller can be traced to its own. They are held weakly.
    @MainActor
    package enum LiveHosts {
        private static var hosts: [Options.PresentationStyle.WeakObject] = []

        /// The newest first.
        static var all: [any TrackedHost] {
            hosts.reversed().compactMap { $0.read() as? any TrackedHost }
        }

        static func add(_ host: any TrackedHost) {
            hosts = hosts.filter { $0.read() != nil } + [.init(host)]
        }

        /// The nearest screen that is the controller or holds it. A navigation or tab bar controller stands for the
        /// screen that it shows, but only if it is the one asked about: its other children are in no screen.
        package static func screen(of controller: UIViewController, in navigator: Navigator? = nil)
            throws(RoutingError) -> (entry: ScreenTree.Entry, connection: HostConnection)
        {
            let hosts = all.filter { navigator == nil || $0.connection?.navigator === navigator }
            for host in hosts { host.tracker.refresh() }
            var next: UIViewController? = controller.visibleContent
            while let current = next {
                for host in hosts {
                    guard let connection = host.connection, let entry = host.screen(shownBy: current) else { continue }
                    return (entry, connection)
                }
                // An active search is presented, but belongs to the screen that presents it.
                next = current.parent ?? (current as? UISearchController)?.presentingViewController?.visibleContent
            }
            throw RoutingError(outsideTree: controller, of: navigator == nil ? "any navigator" : "this navigator")
        }
    }
#endif
