import { createRoot } from 'react-dom/client';
import { Orders, sampleOrders } from './orders.tsx';

createRoot(document.getElementById('root')!).render(<Orders initial={sampleOrders(1000)} />);
