import Foundation
import Switchyard
import Testing

// Modules in many forms. The plugin runs on this target, so the compiler judges the list that it writes for them.

// switchyard:exclude ShopCatalog.CatalogModule

struct Start: Route {
    static let pattern = "/start"
}

struct StartModule: Switchyard.RouteModule {
    func register(in group: RouteGroup) throws { try group.screen(Start.self) { _, _ in "start" } }
}

protocol Quiet: RouteModule {}

extension Quiet {
    func register(in group: RouteGroup) {}
}

/// Has the name of one of the shop's modules.
struct CartModule: Quiet {}

enum Shapes {
    @MainActor final class Isolated: NSObject, Quiet {}
    actor Actor: Quiet {}
    struct Extended {}

    enum Enum: Quiet {
        case only

        init() { self = .only }
    }

    @available(iOS 17, macOS 13, *)
    struct `default`: Quiet {}

    #if os(Linux) || canImport(Darwin)
        struct Present: Quiet {}
    #else
        struct Absent: Quiet {}
    #endif
}

extension Shapes.Extended: Quiet {}
