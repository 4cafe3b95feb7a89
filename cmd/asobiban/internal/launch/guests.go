package launch

import (
	"net"
	"net/http"
)

// mostDevices bounds the list of devices. The count stops there.
const mostDevices = 1000

// guest is a connection from another device.
type guest struct {
	net.Conn
	door *Door
}

func (g *guest) Close() error {
	g.door.mu.Lock()
	delete(g.door.guests, g)
	g.door.mu.Unlock()
	return g.Conn.Close()
}

// admit gives nil for a guest who arrived just as the door closed.
func (d *Door) admit(conn net.Conn, by net.Listener) net.Conn {
	remote := host(conn.RemoteAddr().String())
	if remote == host(conn.LocalAddr().String()) {
		return conn
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if by != d.listener && !d.state.Classroom {
		_ = conn.Close()
		return nil
	}
	g := &guest{conn, d}
	d.guests[g] = struct{}{}
	if len(d.devices) < mostDevices {
		d.devices[remote] = struct{}{}
	}
	return g
}

// Devices counts the other devices that have got in since the door opened.
func (d *Door) Devices() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.devices)
}

// FromOtherDevice reports whether a request came from another address than it went to.
func FromOtherDevice(r *http.Request) bool {
	local, known := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	return known && host(r.RemoteAddr) != host(local.String())
}

func host(address string) string {
	name, _, _ := net.SplitHostPort(address) // Those of a TCP connection always split.
	return name
}
