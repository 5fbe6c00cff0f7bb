import { memo, useCallback, useState } from 'react';
import styles from './orders.module.css';

export interface Order {
  id: number;
  item: string;
  isShipped: boolean;
}

const ITEMS = ['Desk lamp', 'Notebook', 'Fountain pen', 'Paper tray', 'Stapler'];

export function sampleOrders(count: number): Order[] {
  return Array.from({ length: count }, (_, index) => ({ id: index + 1, item: ITEMS[index % ITEMS.length], isShipped: false }));
}

const Row = memo(function Row({ order, onShip }: { order: Order; onShip: (id: number) => void }) {
  return (
    <li className={styles.row} aria-label={`Order ${order.id}`}>
      <span className={styles.item}>{order.item}</span>
      <span className={order.isShipped ? styles.shipped : styles.status}>{order.isShipped ? 'Shipped' : 'Open'}</span>
      <button disabled={order.isShipped} onClick={() => onShip(order.id)}>Ship</button>
    </li>
  );
});

export function Orders({ initial = sampleOrders(1) }: { initial?: Order[] }) {
  const [orders, setOrders] = useState(initial);
  const [search, setSearch] = useState('');
  const ship = useCallback((id: number) => {
    setOrders((all) => all.map((order) => (order.id === id ? { ...order, isShipped: true } : order)));
  }, []);
  const shown = orders.filter(({ item }) => item.toLowerCase().includes(search.toLowerCase()));
  return (
    <main className={styles.orders}>
      <h1>Orders</h1>
      <input type="search" aria-label="Search" placeholder="Search" value={search} onChange={(event) => setSearch(event.target.value)} />
      <ul className={styles.list}>
        {shown.map((order) => <Row key={order.id} order={order} onShip={ship} />)}
      </ul>
    </main>
  );
}
