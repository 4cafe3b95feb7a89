package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"time"
)

// connection is a SQLite connection that prepares each statement once. It
// goes to the driver directly: with one user, database/sql's pool and locks only cost time.
type connection struct {
	driver   driver.Conn
	prepared map[string]statement
}

type statement interface {
	driver.StmtExecContext
	driver.StmtQueryContext
	io.Closer
}

func (c connection) prepare(query string) (statement, error) {
	if stmt, ok := c.prepared[query]; ok {
		return stmt, nil
	}
	stmt, err := c.driver.Prepare(query)
	if err != nil {
		return nil, err
	}
	c.prepared[query] = stmt.(statement)
	return stmt.(statement), nil
}

func (c connection) exec(query string, args []driver.NamedValue) (changed int64, err error) {
	stmt, err := c.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := stmt.ExecContext(context.Background(), args)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (c connection) load(query string, args []driver.NamedValue) (Row, error) {
	stmt, err := c.prepare(query)
	if err != nil {
		return Row{}, err
	}
	rows, err := stmt.QueryContext(context.Background(), args)
	if err != nil {
		return Row{}, err
	}
	defer rows.Close()
	var values [4]driver.Value
	if err := rows.Next(values[:]); errors.Is(err, io.EOF) {
		return Row{}, ErrNotFound
	} else if err != nil {
		return Row{}, err
	}
	// SQLite lets a column hold any type. A damaged row reads as an empty one.
	data, _ := values[0].([]byte)
	version, _ := values[1].(int64)
	expires, _ := values[2].(int64)
	owner, _ := values[3].(string)
	return Row{Data: data, Version: version, Expires: time.UnixMilli(expires), Owner: owner}, nil
}

func (c connection) close() error {
	var err error
	for _, stmt := range c.prepared {
		err = errors.Join(err, stmt.Close())
	}
	return errors.Join(err, c.driver.Close())
}
